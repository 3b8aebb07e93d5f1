package org.pathmark.family.annealer.run;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.api.Knapsack;

/** The value of a choice of items, negated. A plain choice is within the capacity. */
public record KnapsackObjective(int[] weights, int[] values, int capacity) implements Objective {
    public long weight(int[] state) {
        return total(weights, state);
    }

    public long value(int[] state) {
        return total(values, state);
    }

    private static long total(int[] amounts, int[] state) {
        long sum = 0;
        for (int item = 0; item < amounts.length; item++) {
            sum += (long) amounts[item] * state[item];
        }
        return sum;
    }

    @Override
    public int size() {
        return weights.length;
    }

    @Override
    public boolean isState(int[] numbers) {
        for (int taken : numbers) {
            if (taken != 0 && taken != 1) {
                return false;
            }
        }
        return numbers.length == size();
    }

    @Override
    public double cost(int[] state) {
        return isPlain(state) ? (double) -value(state) : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isPlain(int[] state) {
        return weight(state) <= capacity;
    }

    /** Packs the items in a random order, each if it still fits. */
    @Override
    public int[] start(RandomGenerator random) {
        int[] state = new int[size()];
        int room = capacity;
        for (int item : Orders.shuffled(size(), 0, random)) {
            if (weights[item] <= room) {
                state[item] = 1;
                room -= weights[item];
            }
        }
        return state;
    }

    @Override
    public int[] plainMove(int[] state, RandomGenerator random) {
        int[] next = state.clone();
        next[random.nextInt(size())] ^= 1;
        return isPlain(next) ? next : state;
    }

    /** Begins with item 0 alone, since exchanges would show nothing from an empty knapsack. */
    @Override
    public List<int[]> states() {
        List<int[]> states = new ArrayList<>();
        for (int bits = 0; bits < 1 << size(); bits++) {
            int[] state = new int[size()];
            for (int item = 0; item < state.length; item++) {
                state[item] = ((bits ^ 1) >> item) & 1;
            }
            states.add(state);
        }
        return states;
    }

    @Override
    public long solution(int[] state) {
        long bits = 0;
        for (int taken : state) {
            bits = 2 * bits + taken;
        }
        return bits;
    }

    @Override
    public Object argument(int[] state) {
        boolean[] taken = new boolean[state.length];
        for (int item = 0; item < state.length; item++) {
            taken[item] = state[item] == 1;
        }
        return taken;
    }

    @Override
    public Object instance() {
        List<Knapsack.Item> items = new ArrayList<>();
        for (int item = 0; item < size(); item++) {
            items.add(new Knapsack.Item(weights[item], values[item]));
        }
        return new Knapsack(items, capacity);
    }
}
