package org.pathmark.report;

import java.util.List;

/** A witness as data to draw. It shows nothing that its case's text could not say. */
public sealed interface Picture {
    /** Returns about how many bytes this takes to store and show. */
    default int weight() {
        return 1000;
    }

    /** A picture of states. */
    sealed interface Staged extends Picture {
        Scene scene();

        @Override
        default int weight() {
            return 200 + scene().weight();
        }
    }

    /** A cheapest solution from a state whose estimate is wrong, with h and h* at each step. */
    record Overestimate(Scene scene, List<Integer> path, List<Double> h, List<Double> truth) implements Staged {
        @Override
        public int weight() {
            return Staged.super.weight() + 45 * path.size();
        }
    }

    /** A move on which h falls by more than it costs. */
    record Inconsistency(Scene scene, int from, int to, double before, double after, double cost) implements Staged {}

    /** One call of a search. */
    record Search(Scene scene, int start, List<Integer> goals, Route yours, Route best, Expansions expansions)
            implements Staged {
        @Override
        public int weight() {
            return Staged.super.weight()
                    + 7
                            * (yours.states().size()
                                    + best.states().size()
                                    + expansions.states().size());
        }
    }

    /**
     * A path, or the start of a long one.
     *
     * @param length of the whole, in states
     */
    record Route(List<Integer> states, int length, String caption) {}

    /**
     * A stretch of a trace.
     *
     * @param before how many expansions came before it
     * @param wrong the index in it of the first wrong one, its size if the search wrongly stopped, or else -1
     * @param instead a state that was due at that point, or -1
     */
    record Expansions(List<Integer> states, int before, int total, int wrong, int instead) {}

    /**
     * A heuristic's values against the true costs, on every state checked.
     *
     * @param step the width and height of a bin
     * @param strengths the submission's, and then those to compare it with
     */
    record Spread(double step, List<Bin> bins, boolean admissible, List<Strength> strengths) implements Picture {
        @Override
        public int weight() {
            return 500 + 18 * bins.size();
        }
    }

    /** The states whose h* and h round to these many steps, and how many of them are overestimates. */
    record Bin(int truth, int h, int states, int over) {}

    /** How strong one heuristic is. Expansions are counted only where all states are known. */
    record Strength(String name, double meanRatio, long expansions) {}

    /** How often worse proposals were accepted. */
    record Acceptance(List<Rate> rates) implements Picture {}

    /** The proposals with one Δ at one temperature. {@code off} is whether chance cannot explain their count. */
    record Rate(double rise, double temperature, int accepted, int proposed, boolean off) {}

    /** One run's energy at even intervals, the lowest so far, and what it returned. */
    record Energy(int steps, List<Double> current, List<Double> lowest, double returned) implements Picture {}

    /** A board that a run returned: the row of the queen in each column. */
    record Queens(List<Integer> rows) implements Picture {}

    /** A tour that a run returned, in the order of its cities. Positions run from 0 to 1,000. */
    record Tour(List<Integer> x, List<Integer> y, double length) implements Picture {}
}
