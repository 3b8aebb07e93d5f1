package org.pathmark.family.annealer.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Orders of the numbers from 0. */
final class Orders {
    private Orders() {}

    /** Returns a random order in which the first {@code fixed} numbers keep their places. */
    static int[] shuffled(int size, int fixed, RandomGenerator random) {
        int[] order = new int[size];
        for (int at = 0; at < size; at++) {
            order[at] = at;
            if (at > fixed) {
                swap(order, at, random.nextInt(fixed, at + 1));
            }
        }
        return order;
    }

    /** Returns every order, the rising one first. */
    static List<int[]> all(int size) {
        List<int[]> orders = List.of(new int[0]);
        for (int last = 0; last < size; last++) {
            List<int[]> longer = new ArrayList<>();
            for (int[] order : orders) {
                for (int at = last; at >= 0; at--) {
                    int[] next = Arrays.copyOf(order, last + 1);
                    next[last] = last;
                    swap(next, at, last);
                    longer.add(next);
                }
            }
            orders = longer;
        }
        return orders;
    }

    static void swap(int[] order, int one, int other) {
        int kept = order[one];
        order[one] = order[other];
        order[other] = kept;
    }
}
