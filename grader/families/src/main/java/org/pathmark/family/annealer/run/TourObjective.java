package org.pathmark.family.annealer.run;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The length of a round trip. {@code distances} holds a symmetric table, row by row. A plain tour starts at city 0. */
public record TourObjective(int size, double[] distances) implements Objective {
    public double distance(int from, int to) {
        return distances[from * size + to];
    }

    @Override
    public boolean isState(int[] numbers) {
        boolean[] seen = new boolean[size];
        for (int city : numbers) {
            if (city < 0 || city >= size || seen[city]) {
                return false;
            }
            seen[city] = true;
        }
        return numbers.length == size;
    }

    @Override
    public double cost(int[] state) {
        double length = 0;
        int last = state[size - 1];
        for (int city : state) {
            length += distance(last, city);
            last = city;
        }
        return length;
    }

    @Override
    public boolean isPlain(int[] state) {
        return state[0] == 0;
    }

    @Override
    public int[] start(RandomGenerator random) {
        return Orders.shuffled(size, 1, random);
    }

    @Override
    public int[] plainMove(int[] state, RandomGenerator random) {
        int[] next = state.clone();
        Orders.swap(next, random.nextInt(1, size), random.nextInt(1, size));
        return next;
    }

    @Override
    public List<int[]> states() {
        return Orders.all(size);
    }

    /** Returns the set of legs, which is the same from any first city and in either direction. */
    @Override
    public long solution(int[] state) {
        long legs = 0;
        int last = state[size - 1];
        for (int city : state) {
            legs |= 1L << (Math.min(last, city) * size + Math.max(last, city));
            last = city;
        }
        return legs;
    }

    @Override
    public Object argument(int[] state) {
        return state.clone();
    }

    @Override
    public Object instance() {
        double[][] table = new double[size][];
        for (int city = 0; city < size; city++) {
            table[city] = Arrays.copyOfRange(distances, city * size, (city + 1) * size);
        }
        return table;
    }
}
