package org.pathmark.api;

import java.util.List;
import java.util.random.RandomGenerator;

/** The assignment {@code design}: model problems yourself, and leave the searching to Pathmark. */
public interface Design {
    /** Returns, over states of your own design, the problem of measuring {@code wanted} litres with some empty jugs. */
    Problem<?> jugs(List<Integer> capacities, int wanted);

    /** Returns a random tour near this one, in a new array. A tour lists each of the cities 0 to n − 1 once. */
    int[] tourNeighbor(int[] tour, RandomGenerator random);

    /** Returns a number that is lower for a shorter round trip. */
    double tourEnergy(int[] tour, double[][] distances);

    /** Returns the temperature at a step from 0 to {@code steps - 1}, in the units of your {@link #tourEnergy}. */
    double tourTemperature(int step, int steps, double[][] distances);

    /** Returns a random choice of items near this one, in a new array. */
    boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random);

    /** Returns a number that is lower for a more valuable choice. */
    double knapsackEnergy(boolean[] taken, Knapsack knapsack);

    /** Returns the temperature at a step from 0 to {@code steps - 1}, in the units of your {@link #knapsackEnergy}. */
    double knapsackTemperature(int step, int steps, Knapsack knapsack);
}
