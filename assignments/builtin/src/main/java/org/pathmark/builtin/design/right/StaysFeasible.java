package org.pathmark.builtin.design.right;

import java.util.random.RandomGenerator;
import org.pathmark.api.Knapsack;
import org.pathmark.builtin.design.DesignTextbook;

/** The weakest sound moves, with linear cooling. Its energies rely on the moves: city 0 stays first, and no choice is overweight. */
public final class StaysFeasible extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int one = random.nextInt(1, tour.length);
        int other = random.nextInt(1, tour.length);
        int[] next = tour.clone();
        next[one] = tour[other];
        next[other] = tour[one];
        return next;
    }

    @Override
    public double tourEnergy(int[] tour, double[][] distances) {
        double length = distances[tour[tour.length - 1]][0];
        for (int at = 1; at < tour.length; at++) {
            length += distances[tour[at - 1]][tour[at]];
        }
        return length;
    }

    @Override
    public double tourTemperature(int step, int steps, double[][] distances) {
        return 25.0 * (steps - step) / steps;
    }

    @Override
    public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
        boolean[] next = super.knapsackNeighbor(taken, knapsack, random);
        return excess(next, knapsack) > 0 ? taken.clone() : next;
    }

    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        return -value(taken, knapsack);
    }

    @Override
    public double knapsackTemperature(int step, int steps, Knapsack knapsack) {
        return 80.0 * (steps - step) / steps;
    }
}
