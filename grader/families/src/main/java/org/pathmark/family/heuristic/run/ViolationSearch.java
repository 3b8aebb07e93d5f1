package org.pathmark.family.heuristic.run;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.wire.Labels;

/**
 * Climbs toward violations of consistency. Special cases in a heuristic, such as conflicts, pile up where h is high, so
 * each round goes uphill in h for a while and then down again, and checks every move that it sees on the way.
 */
final class ViolationSearch {
    private static final int STEPS_EACH_WAY = 250;

    /** Breaks ties, and now and then passes over the steepest move. */
    private static final double NOISE = 1.5;

    private final Problem<Object> problem;
    private final ToDoubleFunction<Object> heuristic;
    private final SplittableRandom random = new SplittableRandom(1);
    private ViolationSearchResult worst = ViolationSearchResult.NONE;
    private int moves;

    ViolationSearch(Problem<Object> problem, ToDoubleFunction<Object> heuristic) {
        this.problem = problem;
        this.heuristic = heuristic;
    }

    ViolationSearchResult search(IntFunction<Object> starts, int count, int climbs) {
        for (int round = 0; round < climbs; round++) {
            climb(climb(starts.apply(random.nextInt(count)), 1), -1);
        }
        return new ViolationSearchResult(moves, worst.from(), worst.before(), worst.to(), worst.after(), worst.cost());
    }

    private Object climb(Object start, int direction) {
        Set<Object> visited = new HashSet<>();
        Object state = start;
        double here = heuristic.applyAsDouble(state);
        for (int step = 0; step < STEPS_EACH_WAY && visited.add(state); step++) {
            Object from = state;
            double before = here;
            double best = Double.NEGATIVE_INFINITY;
            for (Step<Object> move : problem.successors(from)) {
                double after = heuristic.applyAsDouble(move.state());
                moves++;
                if (before - after - move.cost() > worst.before() - worst.after() - worst.cost()) {
                    worst = new ViolationSearchResult(
                            0,
                            Labels.shown(problem, from),
                            before,
                            Labels.shown(problem, move.state()),
                            after,
                            move.cost());
                }
                double appeal = direction * after + NOISE * move.cost() * random.nextDouble();
                if (appeal > best && !visited.contains(move.state())) {
                    best = appeal;
                    state = move.state();
                    here = after;
                }
            }
        }
        return state;
    }
}
