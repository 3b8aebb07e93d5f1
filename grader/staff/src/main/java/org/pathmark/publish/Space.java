package org.pathmark.publish;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.judge.Finding;
import org.pathmark.judge.heuristic.Admissibility;
import org.pathmark.judge.heuristic.Consistency;
import org.pathmark.judge.heuristic.Table;
import org.pathmark.key.Answer;
import org.pathmark.key.Distances;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/**
 * Every state that a problem's start leads to, with its exact distance to a goal. The start is state 0.
 *
 * @param distances h*
 */
record Space<S>(List<S> states, Graph graph, Labels labels, double[] distances) {
    static final int LARGEST = 1_000_000;

    static <S> Space<S> of(Problem<S> problem) {
        Listing<S> listing = new Listing<>(problem);
        listing.number(problem.start());
        while (!listing.isComplete()) {
            listing.expandNext();
            if (listing.states().size() > LARGEST) {
                throw new AuthoringException("The problem that starts at " + problem.start() + " has more than "
                        + Words.count(LARGEST, "state") + ".");
            }
        }
        Graph graph = listing.graph();
        return new Space<>(listing.states(), graph, Labels.of(listing.states()), Distances.toGoals(graph));
    }

    int number(S state) {
        int number = states.indexOf(state);
        if (number < 0) {
            throw new AuthoringException(
                    state + " cannot be reached from the problem's own start, " + states.get(0) + ".");
        }
        return number;
    }

    double[] values(ToDoubleFunction<S> heuristic) {
        return states.stream().mapToDouble(heuristic).toArray();
    }

    /** Draws states evenly from those that are not goals and can reach one. */
    int[] drawSolvable(int count, RandomGenerator random) {
        int[] solvable = IntStream.range(0, distances.length)
                .filter(state -> distances[state] > 0 && Double.isFinite(distances[state]))
                .toArray();
        return solvable.length == 0
                ? solvable
                : random.ints(count, 0, solvable.length).map(at -> solvable[at]).toArray();
    }

    Answer answer(int start) {
        return new Answer(labels, distances[start], Distances.path(graph, distances, start));
    }

    /** Refuses a reference heuristic that is not admissible or, where it must be, not consistent. */
    void requireSound(String name, double[] values, boolean consistent) {
        Table table = new Table(graph, labels, distances, values);
        Finding finding = new Admissibility(table).finding();
        if (finding.isRight() && consistent) {
            finding = Consistency.judge(table);
        }
        if (!finding.isRight()) {
            throw new AuthoringException("The reference heuristic " + name + " is unsound. " + finding.message());
        }
    }
}
