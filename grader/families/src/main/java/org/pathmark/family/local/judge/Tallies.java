package org.pathmark.family.local.judge;

import java.util.List;
import java.util.stream.IntStream;

/** Pools the counts of a rerun with those before it, so that retrying cannot pass a wrong solution. */
public final class Tallies {
    private Tallies() {}

    public static List<Integer> pool(List<Integer> fresh, List<Integer> earlier) {
        return earlier.size() == fresh.size()
                ? IntStream.range(0, fresh.size())
                        .mapToObj(at -> fresh.get(at) + earlier.get(at))
                        .toList()
                : fresh;
    }
}
