package org.pathmark.family.annealer.build;

import static org.pathmark.report.Words.number;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.api.Knapsack;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.family.annealer.run.KnapsackObjective;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.TourObjective;

/** Turns an author's instances into objectives, and refuses those that cannot be judged. */
final class Objectives {
    /** Students are promised no smaller instance. */
    private static final int SMALLEST = 6;

    private static final int LARGEST = 200;

    static final Objective SMALL_TOUR = new TourObjective(
            SMALLEST,
            IntStream.range(0, SMALLEST * SMALLEST)
                    .mapToDouble(pair -> 20.0 * Math.abs(pair / SMALLEST - pair % SMALLEST))
                    .toArray());

    static final Objective SMALL_KNAPSACK =
            new KnapsackObjective(new int[] {12, 7, 21, 9, 30, 16}, new int[] {90, 35, 140, 110, 180, 60}, 47);

    private Objectives() {}

    static Objective of(AnnealerPart.Task task) {
        return switch (task) {
            case AnnealerPart.TourTask tour -> tour(task, tour.distances());
            case AnnealerPart.KnapsackTask packing -> knapsack(task, packing.knapsack());
        };
    }

    /** Returns the mean distance or value, which is about what one move changes. */
    static double scale(Objective objective) {
        return switch (objective) {
            case TourObjective tour -> Arrays.stream(tour.distances()).average().orElseThrow();
            case KnapsackObjective knapsack ->
                Arrays.stream(knapsack.values()).average().orElseThrow();
        };
    }

    private static Objective tour(AnnealerPart.Task task, double[][] distances) {
        int size = distances.length;
        requireSize(task, size, "cities");
        if (Stream.of(distances).anyMatch(row -> row.length != size)) {
            throw refusal(task, "has a table of distances that is not square. Give each row " + size + " entries.");
        }
        for (int from = 0; from < size; from++) {
            for (int to = 0; to <= from; to++) {
                double distance = distances[from][to];
                if (!Double.isFinite(distance) || distance < 0 || distance != distances[to][from]) {
                    throw refusal(
                            task,
                            "has the distance " + number(distance) + " from city " + from + " to " + to + ", and "
                                    + number(distances[to][from]) + " back. Make them equal, finite and not negative.");
                }
            }
        }
        return new TourObjective(
                size, Stream.of(distances).flatMapToDouble(Arrays::stream).toArray());
    }

    private static Objective knapsack(AnnealerPart.Task task, Knapsack knapsack) {
        requireSize(task, knapsack.items().size(), "items");
        int[] weights =
                knapsack.items().stream().mapToInt(Knapsack.Item::weight).toArray();
        int[] values = knapsack.items().stream().mapToInt(Knapsack.Item::value).toArray();
        if (knapsack.items().stream().anyMatch(item -> item.weight() <= 0 || item.value() <= 0)) {
            throw refusal(task, "has an item without weight or value. Make both positive.");
        }
        long spare = Arrays.stream(weights).asLongStream().sum() - knapsack.capacity();
        if (spare <= Arrays.stream(weights).max().orElseThrow()) {
            throw refusal(task, "has room for all of its items, or all but one. Lower its capacity.");
        }
        return new KnapsackObjective(weights, values, knapsack.capacity());
    }

    private static void requireSize(AnnealerPart.Task task, int size, String things) {
        if (size < SMALLEST || size > LARGEST) {
            throw refusal(task, "has " + size + " " + things + ". Give it from " + SMALLEST + " to " + LARGEST + ".");
        }
    }

    static AuthoringException refusal(AnnealerPart.Task task, String fault) {
        return new AuthoringException("The instance " + task.name() + " of an AnnealerPart " + fault);
    }
}
