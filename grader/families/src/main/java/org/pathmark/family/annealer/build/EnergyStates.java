package org.pathmark.family.annealer.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.run.KnapsackObjective;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.TourObjective;
import org.pathmark.judge.Rounding;

/** Chooses the states whose energies are compared, in the order that {@link EnergyTrial} takes. */
final class EnergyStates {
    private EnergyStates() {}

    /** Takes good and random solutions. Of those whose costs differ by rounding alone, it keeps one. */
    static List<int[]> of(Objective objective, List<int[]> solutions, RandomGenerator random) {
        List<int[]> states = new ArrayList<>();
        for (int[] state : solutions.stream()
                .sorted(Comparator.comparingDouble(objective::cost))
                .toList()) {
            if (states.isEmpty() || Rounding.exceeds(objective.cost(state), objective.cost(states.getLast()))) {
                states.add(
                        objective instanceof TourObjective && random.nextBoolean()
                                ? rotated(state, random.nextInt(state.length))
                                : state);
            }
        }
        if (objective instanceof KnapsackObjective knapsack) {
            states.addAll(farOverweight(knapsack));
        }
        return states;
    }

    private static int[] rotated(int[] tour, int by) {
        return IntStream.range(0, tour.length)
                .map(at -> tour[(at + by) % tour.length])
                .toArray();
    }

    /** Takes the items by value for their weight, since a penalty for each unit of weight is weakest against those. */
    private static List<int[]> farOverweight(KnapsackObjective knapsack) {
        long limit = (long) knapsack.capacity()
                + Arrays.stream(knapsack.weights()).max().orElseThrow();
        List<int[]> choices = new ArrayList<>();
        int[] choice = new int[knapsack.size()];
        for (int item : IntStream.range(0, choice.length)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> (double) knapsack.weights()[at] / knapsack.values()[at]))
                .toList()) {
            choice[item] = 1;
            if (knapsack.weight(choice) > limit) {
                choices.add(choice.clone());
            }
        }
        return choices;
    }
}
