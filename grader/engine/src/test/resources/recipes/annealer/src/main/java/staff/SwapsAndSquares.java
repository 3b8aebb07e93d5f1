package staff;

import java.util.random.RandomGenerator;

/** Swaps two cities, and takes the square of the length as its energy. */
public final class SwapsAndSquares extends Reference {
    @Override
    public int[] neighbour(int[] tour, RandomGenerator random) {
        int one = random.nextInt(tour.length);
        int other = random.nextInt(tour.length);
        int[] next = tour.clone();
        next[one] = tour[other];
        next[other] = tour[one];
        return next;
    }

    @Override
    public double energy(int[] tour, double[][] distance) {
        return Math.pow(super.energy(tour, distance), 2);
    }

    @Override
    public double temperature(int step) {
        return 30_000 - 6 * step;
    }
}
