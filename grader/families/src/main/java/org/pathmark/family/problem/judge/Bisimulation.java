package org.pathmark.family.problem.judge;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.pathmark.judge.Distances;
import org.pathmark.judge.Rounding;

/**
 * Sorts the states of two problems into classes that behave alike, by partition refinement.
 *
 * <p>Goals are one class, and so are the states that lead to no goal. Any other two states are in one class when their
 * moves lead to the same classes at the same costs, leaving out moves that stay in the class or lead to no goal. That
 * is the coarsest bisimulation once every state is given such moves at every cost. So the problems agree along every
 * route exactly when their starts are in one class.
 */
final class Bisimulation {
    /** The kind of a move that makes no difference. */
    static final long IGNORED = -1;

    private static final int DEAD_END = 0;

    /** Once the verdict is known, refining goes on so far only to help the search for a witness. */
    private static final int ROUNDS_FOR_A_WITNESS = 32;

    /** The classes of one problem's states, and of its edges' costs. */
    record Classes(Side side, int[] ofStates, int[] ofCosts) {
        /** Returns a number that two moves share when they lead to one class at one cost. */
        long kind(int from, int edge) {
            int to = ofStates[side.graph().target(edge)];
            return to == DEAD_END || to == ofStates[from] ? IGNORED : (long) ofCosts[edge] << Integer.SIZE | to;
        }

        private Classes refined(Map<LongBuffer, Integer> numbers) {
            int[] next = new int[ofStates.length];
            for (int state = 0; state < next.length; state++) {
                int from = state;
                LongStream kinds = side.edges(from)
                        .mapToLong(edge -> kind(from, edge))
                        .filter(kind -> kind != IGNORED)
                        .sorted()
                        .distinct();
                next[state] = numbers.computeIfAbsent(
                        LongBuffer.wrap(LongStream.concat(LongStream.of(ofStates[from]), kinds)
                                .toArray()),
                        _ -> numbers.size());
            }
            return new Classes(side, next, ofCosts);
        }
    }

    final Classes own;
    final Classes model;
    private final boolean stable;

    Bisimulation(Side ownSide, Side modelSide, boolean withCosts) {
        double[] costs = withCosts ? distinctCosts(modelSide) : new double[0];
        Classes ownNow = byDistance(ownSide, costs);
        Classes modelNow = byDistance(modelSide, costs);
        // If the problems agree, each class but the dead ends has one of the model's states.
        int mostClasses = modelSide.graph().size() + 1;
        int before = -1;
        int classes = 0;
        for (int round = 0; classes != before; round++) {
            if (round > ROUNDS_FOR_A_WITNESS && (ownNow.ofStates[0] != modelNow.ofStates[0] || classes > mostClasses)) {
                break;
            }
            Map<LongBuffer, Integer> numbers = new HashMap<>(Map.of(LongBuffer.wrap(new long[] {DEAD_END}), DEAD_END));
            ownNow = ownNow.refined(numbers);
            modelNow = modelNow.refined(numbers);
            before = classes;
            classes = numbers.size();
        }
        own = ownNow;
        model = modelNow;
        stable = classes == before;
    }

    boolean holds() {
        return stable && alike(0, 0);
    }

    boolean alike(int ownState, int modelState) {
        return own.ofStates[ownState] == model.ofStates[modelState];
    }

    /** States of one class are equally many moves from a goal, so starting from that saves rounds. */
    private static Classes byDistance(Side side, double[] costs) {
        return new Classes(
                side,
                Arrays.stream(Distances.toGoals(side.graph().unweighted()))
                        .mapToInt(moves -> Double.isInfinite(moves) ? DEAD_END : 1 + (int) moves)
                        .toArray(),
                IntStream.range(0, side.graph().targets().length)
                        .map(edge -> costClass(side.graph().cost(edge), costs))
                        .toArray());
    }

    private static double[] distinctCosts(Side model) {
        double[] costs = Arrays.stream(model.graph().costs()).sorted().toArray();
        int kept = 0;
        for (double cost : costs) {
            if (kept == 0 || Rounding.differ(cost, costs[kept - 1])) {
                costs[kept++] = cost;
            }
        }
        return Arrays.copyOf(costs, kept);
    }

    /** Returns the index of the model's cost that this is, but for rounding. All other costs are one further class. */
    private static int costClass(double cost, double[] costs) {
        int found = Arrays.binarySearch(costs, cost);
        if (found >= 0) {
            return found;
        }
        for (int at = Math.max(0, -found - 2); at < Math.min(costs.length, -found); at++) {
            if (Double.isFinite(cost) && !Rounding.differ(cost, costs[at])) {
                return at;
            }
        }
        return costs.length;
    }
}
