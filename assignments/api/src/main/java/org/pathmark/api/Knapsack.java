package org.pathmark.api;

import java.util.List;

/**
 * A 0/1 knapsack problem: choose items of the greatest total value whose total weight is at most the capacity. A choice
 * is a {@code boolean[]} that says of each item whether it is taken.
 */
public record Knapsack(List<Item> items, int capacity) {
    public record Item(int weight, int value) {}

    public Knapsack {
        items = List.copyOf(items);
    }
}
