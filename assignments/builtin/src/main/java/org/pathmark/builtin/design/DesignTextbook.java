package org.pathmark.builtin.design;

import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.api.Design;
import org.pathmark.api.Knapsack;
import org.pathmark.api.Problem;

/** A right answer to each method: 2-opt, and flips under a penalty. A sample overrides what it does differently. */
public abstract class DesignTextbook implements Design {
    @Override
    public Problem<?> jugs(List<Integer> capacities, int wanted) {
        return new Jugs(capacities, wanted);
    }

    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int one = random.nextInt(tour.length);
        int other = random.nextInt(tour.length);
        int[] next = tour.clone();
        for (int at = Math.min(one, other); at <= Math.max(one, other); at++) {
            next[at] = tour[one + other - at];
        }
        return next;
    }

    @Override
    public double tourEnergy(int[] tour, double[][] distances) {
        double length = 0;
        for (int at = 0; at < tour.length; at++) {
            length += distances[tour[at]][tour[(at + 1) % tour.length]];
        }
        return length;
    }

    @Override
    public double tourTemperature(int step, int steps, double[][] distances) {
        return geometric(40, 1, step, steps);
    }

    @Override
    public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
        boolean[] next = taken.clone();
        next[random.nextInt(next.length)] ^= true;
        return next;
    }

    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        return 10.0 * excess(taken, knapsack) - value(taken, knapsack);
    }

    @Override
    public double knapsackTemperature(int step, int steps, Knapsack knapsack) {
        return geometric(100, 5, step, steps);
    }

    protected static double geometric(double hot, double cold, int step, int steps) {
        return hot * Math.pow(cold / hot, (double) step / steps);
    }

    protected static int value(boolean[] taken, Knapsack knapsack) {
        int value = 0;
        for (int item = 0; item < taken.length; item++) {
            value += taken[item] ? knapsack.items().get(item).value() : 0;
        }
        return value;
    }

    protected static int weight(boolean[] taken, Knapsack knapsack) {
        int weight = 0;
        for (int item = 0; item < taken.length; item++) {
            weight += taken[item] ? knapsack.items().get(item).weight() : 0;
        }
        return weight;
    }

    protected static int excess(boolean[] taken, Knapsack knapsack) {
        return Math.max(0, weight(taken, knapsack) - knapsack.capacity());
    }
}
