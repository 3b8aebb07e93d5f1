package org.pathmark.publish;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.authoring.Arrangement;
import org.pathmark.wire.Permutations;

/** Turns an author's landscape into plain data. */
public final class Terrains {
    private Terrains() {}

    public static Permutations of(Arrangement arrangement) {
        int size = arrangement.size();
        List<Arrangement.Link> links = arrangement.links();
        IdentityHashMap<Arrangement.Cost, double[]> tables = new IdentityHashMap<>();
        return new Permutations(
                size,
                arrangement.move() == Arrangement.Move.REVERSE,
                links.stream().mapToInt(Arrangement.Link::left).toArray(),
                links.stream().mapToInt(Arrangement.Link::right).toArray(),
                links.stream()
                        .map(link -> tables.computeIfAbsent(link.cost(), cost -> tabulate(cost, size)))
                        .toList());
    }

    private static double[] tabulate(Arrangement.Cost cost, int size) {
        return IntStream.range(0, size * size)
                .mapToDouble(pair -> cost.of(pair / size, pair % size))
                .toArray();
    }
}
