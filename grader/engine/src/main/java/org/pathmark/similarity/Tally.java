package org.pathmark.similarity;

import java.util.Arrays;

/** Counts small numbers, over and over. A round costs as much as it counts, however many numbers there could be. */
final class Tally {
    private final int[] counts;
    private final int[] seen;
    private int distinct;

    /** Takes a bound on the numbers. */
    Tally(int limit) {
        counts = new int[limit];
        seen = new int[limit];
    }

    /** Counts afresh the values in some of the rows, which are sorted. Only those from one number up to another are counted. */
    Tally of(int[][] rows, int[] chosen, int from, int to) {
        while (distinct > 0) {
            counts[seen[--distinct]] = 0;
        }
        for (int number : chosen) {
            int[] row = rows[number];
            for (int at = FingerprintIndex.below(row, from); at < row.length && row[at] < to; at++) {
                if (counts[row[at]]++ == 0) {
                    seen[distinct++] = row[at];
                }
            }
        }
        return this;
    }

    Tally of(int[][] rows, int[] chosen) {
        return of(rows, chosen, 0, counts.length);
    }

    int count(int value) {
        return counts[value];
    }

    /** Returns, in order, the values that came at least so often. */
    int[] atLeast(double times) {
        return Arrays.stream(seen, 0, distinct)
                .filter(value -> counts[value] >= times)
                .sorted()
                .toArray();
    }
}
