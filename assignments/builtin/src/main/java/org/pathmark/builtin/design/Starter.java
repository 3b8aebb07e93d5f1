package org.pathmark.builtin.design;

import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.api.Design;
import org.pathmark.api.Knapsack;
import org.pathmark.api.Problem;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements Design {
    @Override
    public Problem<?> jugs(List<Integer> capacities, int wanted) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double tourEnergy(int[] tour, double[][] distances) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double tourTemperature(int step, int steps, double[][] distances) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double knapsackTemperature(int step, int steps, Knapsack knapsack) {
        throw new UnsupportedOperationException();
    }
}
