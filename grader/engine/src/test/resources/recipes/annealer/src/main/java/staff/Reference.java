package staff;

import java.util.random.RandomGenerator;
import tsp.Tsp;

public class Reference implements Tsp {
    @Override
    public int[] neighbour(int[] tour, RandomGenerator random) {
        int from = random.nextInt(tour.length - 1);
        int to = random.nextInt(from + 1, tour.length);
        int[] next = tour.clone();
        for (int at = from; at <= to; at++) {
            next[at] = tour[from + to - at];
        }
        return next;
    }

    @Override
    public double energy(int[] tour, double[][] distance) {
        double length = 0;
        for (int at = 0; at < tour.length; at++) {
            length += distance[tour[at]][tour[(at + 1) % tour.length]];
        }
        return length;
    }

    @Override
    public double temperature(int step) {
        return 100 * Math.pow(0.999, step);
    }
}
