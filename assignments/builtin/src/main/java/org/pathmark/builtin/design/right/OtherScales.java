package org.pathmark.builtin.design.right;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.api.Knapsack;
import org.pathmark.builtin.design.DesignTextbook;

/** Moves one city, or up to two items. Its energies are a logarithm and a reciprocal, with temperatures to match. */
public final class OtherScales extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        List<Integer> cities = new ArrayList<>();
        for (int city : tour) {
            cities.add(city);
        }
        int moved = cities.remove(/* index */ random.nextInt(tour.length));
        cities.add(random.nextInt(tour.length), moved);
        return cities.stream().mapToInt(city -> city).toArray();
    }

    @Override
    public double tourEnergy(int[] tour, double[][] distances) {
        return Math.log(super.tourEnergy(tour, distances));
    }

    @Override
    public double tourTemperature(int step, int steps, double[][] distances) {
        return 0.1 / (1 + step / 100.0);
    }

    @Override
    public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
        boolean[] next = super.knapsackNeighbor(taken, knapsack, random);
        return random.nextBoolean() ? next : super.knapsackNeighbor(next, knapsack, random);
    }

    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        return excess(taken, knapsack) > 0 ? Double.POSITIVE_INFINITY : 1.0 / value(taken, knapsack);
    }

    @Override
    public double knapsackTemperature(int step, int steps, Knapsack knapsack) {
        return geometric(1e-5, 1e-7, step, steps);
    }
}
