package org.pathmark.authoring;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A landscape whose states are the subsets of up to 500 items, one bit for each. A step puts one item in or takes one out,
 * and a search starts with none. The energy is the sum of the terms of the items and pairs that are in, and of the
 * penalty. All negative terms are then taken off it, so that it is never below 0.
 *
 * @param penalty the energy of each unit of weight above the capacity
 */
public record Subset(List<Item> items, List<Pair> pairs, int capacity, double penalty) implements Ground {
    /** What an item adds to the energy and to the weight while it is in. */
    public record Item(double energy, int weight) {}

    /** What two items, numbered from 0, add to the energy while both are in. */
    public record Pair(int one, int other, double energy) {}

    /** Items that weigh nothing, each with its term of the energy. */
    public static Subset of(double... energies) {
        return new Subset(
                Arrays.stream(energies).mapToObj(energy -> new Item(energy, 0)).toList(), List.of(), 0, 0);
    }

    /** The energy is the value that is left out. A unit of weight too much costs more than any item is worth. */
    public static Subset knapsack(int[] values, int[] weights, int capacity) {
        if (values.length != weights.length) {
            throw new IllegalArgumentException("A knapsack needs a weight for each value, but it has " + values.length
                    + " values and " + weights.length + " weights.");
        }
        return new Subset(
                IntStream.range(0, values.length)
                        .mapToObj(item -> new Item(-values[item], weights[item]))
                        .toList(),
                List.of(),
                capacity,
                Arrays.stream(values).max().orElse(0) + 1.0);
    }

    public Subset withPairs(List<Pair> others) {
        return new Subset(items, others, capacity, penalty);
    }
}
