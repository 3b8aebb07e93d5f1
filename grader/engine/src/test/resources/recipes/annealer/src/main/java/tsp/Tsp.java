package tsp;

import java.util.random.RandomGenerator;

public interface Tsp {
    int[] neighbour(int[] tour, RandomGenerator random);

    double energy(int[] tour, double[][] distance);

    double temperature(int step);
}
