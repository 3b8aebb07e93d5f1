package org.pathmark.family.local.run;

import java.util.SplittableRandom;
import org.pathmark.wire.Graph;

/**
 * A landscape over the subsets of some items. A state's values are its weight, and then its bits. Each energy is worked out
 * from a neighbour's, so the terms must be such that their sums are exact: otherwise it would depend on the way there.
 *
 * @param empty the energy of the start, which holds no item
 * @param terms what each item adds to the energy
 * @param pairs an edge each way between two items, which costs what they add while both are in
 * @param penalty the energy of each unit of weight above the capacity, which is not negative
 */
public record SubsetLandscape(double empty, double[] terms, Graph pairs, int[] weights, int capacity, double penalty)
        implements LandscapeData {
    @Override
    public LandscapeState start(long seed) {
        return new LandscapeState(new int[2 + terms.length / Integer.SIZE], empty);
    }

    @Override
    public LandscapeState random(long seed, int call) {
        SplittableRandom random = new SplittableRandom(seed + call);
        LandscapeState state = start(seed);
        for (int item = 0; item < terms.length; item++) {
            state = random.nextBoolean() ? neighbor(state, item, call) : state;
        }
        return state;
    }

    @Override
    public int degree(LandscapeState landscapeState) {
        return terms.length;
    }

    @Override
    public LandscapeState neighbor(LandscapeState from, int item, int call) {
        int[] values = from.values().clone();
        double term = terms[item];
        for (int edge = pairs.first(item), end = pairs.end(item); edge < end; edge++) {
            term += holds(values, pairs.target(edge)) ? pairs.cost(edge) : 0;
        }
        int sign = holds(values, item) ? -1 : 1;
        values[0] += sign * weights[item];
        values[1 + item / Integer.SIZE] ^= 1 << (item % Integer.SIZE);
        return new LandscapeState(
                values, from.energy() + sign * term + penalty * (excess(values) - excess(from.values())));
    }

    private int excess(int[] values) {
        return Math.max(0, values[0] - capacity);
    }

    private static boolean holds(int[] values, int item) {
        return (values[1 + item / Integer.SIZE] & (1 << (item % Integer.SIZE))) != 0;
    }
}
