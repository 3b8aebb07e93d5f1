package org.pathmark.authoring;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.pathmark.api.Knapsack;

/**
 * Three methods of the assignment's interface with which students design an annealer, for tours or for knapsack.
 * Pathmark runs the loop that accepts and refuses.
 *
 * <p>Parameters are filled by their types, in any order. A solution is an {@code int[]} of cities or a {@code boolean[]}
 * of items. Any of the methods may take the instance, as a {@code double[][]} of distances or a {@link Knapsack}.
 *
 * @param neighbor takes a solution and a {@code RandomGenerator} or {@code Random}, and returns a solution
 * @param energy takes a solution, and returns a {@code double}
 * @param temperature takes the step as an {@code int}, and may take the number of steps as a second. It returns a {@code double}
 * @param steps the budget of one run: each step proposes one neighbour, and evaluates its energy
 */
public record AnnealerPart(String neighbor, String energy, String temperature, int steps, List<Task> tasks)
        implements Part {
    public static AnnealerPart of(String neighbor, String energy, String temperature, int steps, Task... tasks) {
        return new AnnealerPart(neighbor, energy, temperature, steps, List.of(tasks));
    }

    public static Task tour(String name, double[][] distances) {
        return new TourTask(name, distances, false);
    }

    /** Takes cities scattered over a square of side 100, as {@link Arrangement#randomTour} places them. */
    public static Task randomTour(String name, int cities, RandomGenerator random) {
        List<Arrangement.Link> legs = Arrangement.randomTour(cities, random).links();
        double[][] distances = new double[cities][cities];
        for (int from = 0; from < cities; from++) {
            for (int to = 0; to < cities; to++) {
                distances[from][to] = legs.getFirst().cost().of(from, to);
            }
        }
        return tour(name, distances);
    }

    public static Task knapsack(String name, Knapsack knapsack) {
        return new KnapsackTask(name, knapsack, false);
    }

    /** Takes weights from 5 to 50 and values from 20 to 200, with room for half of the total weight. */
    public static Task randomKnapsack(String name, int items, RandomGenerator random) {
        List<Knapsack.Item> drawn = Stream.generate(
                        () -> new Knapsack.Item(random.nextInt(5, 51), random.nextInt(20, 201)))
                .limit(items)
                .toList();
        return knapsack(
                name,
                new Knapsack(
                        drawn, drawn.stream().mapToInt(Knapsack.Item::weight).sum() / 2));
    }

    /** One instance, whose name ends its cases' ids. */
    public sealed interface Task {
        String name();

        boolean hidden();

        Task hide();
    }

    public record TourTask(String name, double[][] distances, boolean hidden) implements Task {
        @Override
        public Task hide() {
            return new TourTask(name, distances, true);
        }
    }

    public record KnapsackTask(String name, Knapsack knapsack, boolean hidden) implements Task {
        @Override
        public Task hide() {
            return new KnapsackTask(name, knapsack, true);
        }
    }
}
