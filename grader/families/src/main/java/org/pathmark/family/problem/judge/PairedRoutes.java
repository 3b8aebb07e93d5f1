package org.pathmark.family.problem.judge;

import static org.pathmark.report.Words.number;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.pathmark.family.problem.picture.Divergence;
import org.pathmark.family.problem.picture.Divergence.Reached;
import org.pathmark.family.problem.picture.Divergence.StatePair;

/**
 * Walks a student's graph and the model side by side, breadth-first, pairing the states that the same route leads to.
 * The first pair that disagrees is therefore a shortest witness.
 */
final class PairedRoutes {
    static final int NONE = -1;

    private static final int MOST_STATES_DRAWN = 7;
    private static final int MOST_MOVES_DRAWN = 8;

    /** One of the student's edges and the model's that stands for it. Either may be {@link #NONE}. */
    record Move(int own, int model, boolean differs) {
        boolean isPaired() {
            return own != NONE && model != NONE;
        }
    }

    /** One of the student's states, one of the model's, and the pair and move that they were reached by. */
    record Pair(int own, int model, int parent, Move move) {}

    private final Side own;
    private final Side model;
    private final List<Pair> pairs = new ArrayList<>(List.of(new Pair(0, 0, NONE, new Move(NONE, NONE, false))));
    private final Set<List<Integer>> seen = new HashSet<>(Set.of(List.of(0, 0)));

    PairedRoutes(Side own, Side model) {
        this.own = own;
        this.model = model;
    }

    /** Follows the moves that {@code matching} pairs, until there are no new pairs or too many. */
    void walk(int mostPairs, Function<Pair, List<Move>> matching) {
        for (int at = 0; at < pairs.size() && pairs.size() < mostPairs; at++) {
            for (Move move : matching.apply(pairs.get(at))) {
                if (move.isPaired()) {
                    Pair next = new Pair(
                            own.graph().target(move.own()), model.graph().target(move.model()), at, move);
                    if (seen.add(List.of(next.own(), next.model()))) {
                        pairs.add(next);
                    }
                }
            }
        }
    }

    List<Pair> pairs() {
        return pairs;
    }

    boolean has(int ownState, int modelState) {
        return seen.contains(List.of(ownState, modelState));
    }

    boolean disagreesOnGoal(Pair pair) {
        return own.graph().isGoal(pair.own()) != model.graph().isGoal(pair.model());
    }

    /** Returns the pairs from the start to this one. */
    List<Pair> route(Pair end) {
        List<Pair> backwards = new ArrayList<>(List.of(end));
        while (backwards.getLast().parent() != NONE) {
            backwards.add(pairs.get(backwards.getLast().parent()));
        }
        return backwards.reversed();
    }

    /** Draws the route to a pair, and the moves out of it with those that differ first. */
    Divergence draw(Pair end, List<Move> moves) {
        List<Pair> route = new ArrayList<>(route(end));
        int skipped = Math.max(0, route.size() - MOST_STATES_DRAWN);
        route.subList(1, 1 + skipped).clear();
        return new Divergence(
                route.stream()
                        .map(pair -> new StatePair(
                                reached(own, pair.own(), pair.move().own()),
                                reached(model, pair.model(), pair.move().model()),
                                pair.equals(end) && disagreesOnGoal(pair)))
                        .toList(),
                skipped,
                moves.stream()
                        .sorted(Comparator.comparing(move -> !move.differs()))
                        .limit(MOST_MOVES_DRAWN)
                        .map(move ->
                                new StatePair(reached(own, move.own()), reached(model, move.model()), move.differs()))
                        .toList(),
                Math.max(0, moves.size() - MOST_MOVES_DRAWN));
    }

    private static Reached reached(Side side, int edge) {
        return edge == NONE ? Reached.NONE : reached(side, side.graph().target(edge), edge);
    }

    private static Reached reached(Side side, int state, int edge) {
        return new Reached(
                side.labels().get(state),
                edge == NONE ? "" : number(side.graph().cost(edge)),
                side.graph().isGoal(state));
    }
}
