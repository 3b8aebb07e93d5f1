package org.pathmark.family.heuristic.judge;

import java.util.Arrays;
import org.pathmark.judge.StateSpace;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** A heuristic's value on each state, beside the true distance. */
public record HeuristicValues(StateSpace stateSpace, double[] values) {
    int size() {
        return values.length;
    }

    Graph graph() {
        return stateSpace.graph();
    }

    Labels labels() {
        return stateSpace.labels();
    }

    double[] distances() {
        return stateSpace.distances();
    }

    double h(int state) {
        return values[state];
    }

    double distance(int state) {
        return stateSpace.distances()[state];
    }

    double[] bounds() {
        return stateSpace.bounds();
    }

    /** Returns the cost of the best known path to a goal, which is never below the true distance. */
    double bound(int state) {
        return stateSpace.bounds()[state];
    }

    /** Tells whether a state has a known path to a goal that may not be the cheapest. */
    boolean isOnlyBounded(int state) {
        return bound(state) < distance(state);
    }

    String label(int state) {
        return labels().get(state);
    }

    /** Returns how many states have a distance to compare with. */
    int measured() {
        return stateSpace.complete()
                ? size()
                : (int) Arrays.stream(bounds()).filter(Double::isFinite).count();
    }

    /** Says how much was checked. A sample is never called a proof. */
    String scope(long count, String noun) {
        return stateSpace.complete()
                ? "proved on all " + Words.count(count, noun)
                : "no violation in " + Words.count(count, "sampled " + noun);
    }

    /** Counts violations, and says so if there may be more. */
    String among(long count, String noun) {
        return Words.count(count, stateSpace.complete() ? noun : "sampled " + noun);
    }
}
