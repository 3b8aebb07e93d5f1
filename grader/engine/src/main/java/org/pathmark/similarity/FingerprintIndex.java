package org.pathmark.similarity;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Which submissions have which fingerprints. Fingerprints are numbered from the rarest up, and every array here is in
 * ascending order.
 */
final class FingerprintIndex {
    private final Map<Integer, Integer> numbers = new HashMap<>();
    final int[][] prints;
    final int[][] holders;

    /** Takes each submission's distinct hashes. */
    FingerprintIndex(List<int[]> submissions) {
        Multiset<Integer> held = HashMultiset.create();
        submissions.forEach(hashes -> Arrays.stream(hashes).forEach(held::add));
        long[] byRarity = held.elementSet().stream()
                .mapToLong(hash -> ((long) held.count(hash) << Integer.SIZE) | Integer.toUnsignedLong(hash))
                .sorted()
                .toArray();
        holders = new int[byRarity.length][];
        for (int print = 0; print < byRarity.length; print++) {
            numbers.put((int) byRarity[print], print);
            holders[print] = new int[(int) (byRarity[print] >> Integer.SIZE)];
        }
        prints = submissions.stream().map(this::numbersOf).toArray(int[][]::new);
        int[] filled = new int[holders.length];
        for (int submission = 0; submission < prints.length; submission++) {
            for (int print : prints[submission]) {
                holders[print][filled[print]++] = submission;
            }
        }
    }

    /** Leaves out the hashes that no submission has. */
    int[] numbersOf(int... hashes) {
        return Arrays.stream(hashes)
                .map(hash -> numbers.getOrDefault(hash, -1))
                .filter(print -> print >= 0)
                .sorted()
                .toArray();
    }

    /** Returns the number of the first fingerprint that at least so many have. All before it are rarer. */
    int firstHeldBy(int least) {
        int low = 0;
        int high = holders.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holders[middle].length < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns how many of a sorted array's values are below a limit. */
    static int below(int[] sorted, int limit) {
        int at = Arrays.binarySearch(sorted, limit);
        return at < 0 ? -at - 1 : at;
    }

    static IntStream common(int[] one, int[] other) {
        return Arrays.stream(one).filter(value -> Arrays.binarySearch(other, value) >= 0);
    }
}
