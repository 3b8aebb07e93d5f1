package org.pathmark.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A landscape whose states are the orders of {@code size} items, and whose energy is a sum over pairs of positions. */
public record Arrangement(int size, Move move, List<Link> links) implements Ground {
    /** What a step does to two positions. */
    public enum Move {
        SWAP,
        /** Reverses the stretch between them, as 2-opt does. */
        REVERSE
    }

    /** What it costs when two items, numbered from 0, stand at a link's positions. */
    @FunctionalInterface
    public interface Cost {
        double of(int leftItem, int rightItem);
    }

    /** One term of the energy. */
    public record Link(int left, int right, Cost cost) {}

    /** N queens, one to each row and column. The energy is the number of pairs that share a diagonal. */
    public static Arrangement queens(int size) {
        List<Link> links = new ArrayList<>();
        for (int apart = 1; apart < size; apart++) {
            int columns = apart;
            Cost attack = (row, otherRow) -> Math.abs(row - otherRow) == columns ? 1 : 0;
            for (int column = 0; column + apart < size; column++) {
                links.add(new Link(column, column + apart, attack));
            }
        }
        return new Arrangement(size, Move.SWAP, links);
    }

    /** A travelling-salesman tour. The energy is its length. */
    public static Arrangement tour(int cities, Cost distance) {
        List<Link> legs = IntStream.range(0, cities)
                .mapToObj(stop -> new Link(stop, (stop + 1) % cities, distance))
                .toList();
        return new Arrangement(cities, Move.REVERSE, legs);
    }

    /** A tour of cities scattered over a square of side 100. Distances are whole, so that equal lengths are equal. */
    public static Arrangement randomTour(int cities, RandomGenerator random) {
        double[] x = random.doubles(cities, 0, 100).toArray();
        double[] y = random.doubles(cities, 0, 100).toArray();
        return tour(cities, (from, to) -> Math.rint(StrictMath.hypot(x[from] - x[to], y[from] - y[to])));
    }
}
