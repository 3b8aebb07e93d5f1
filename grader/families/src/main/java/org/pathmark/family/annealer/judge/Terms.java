package org.pathmark.family.annealer.judge;

import static org.pathmark.report.Words.number;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.run.KnapsackObjective;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.TourObjective;

/** How a domain's solutions and their costs are put to a student. */
record Terms(Objective objective) {
    private boolean isTour() {
        return objective instanceof TourObjective;
    }

    String noun() {
        return isTour() ? "tour" : "choice";
    }

    String measure() {
        return isTour() ? "length" : "value";
    }

    /** Turns a cost into a length or a value. */
    double shown(double cost) {
        return isTour() ? cost : -cost;
    }

    String goal(double cost) {
        return "a " + measure() + " of " + number(shown(cost)) + (isTour() ? " or less" : " or more");
    }

    /** Writes a tour as its array, and a choice as the indexes of its items. */
    String text(int[] state) {
        return isTour()
                ? Arrays.toString(state)
                : IntStream.range(0, state.length)
                        .filter(item -> state[item] == 1)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(", ", "items {", "}"));
    }

    /** Writes a state with what it amounts to. */
    String described(int[] state) {
        return text(state)
                + switch (objective) {
                    case TourObjective tour -> ", of length " + number(tour.cost(state));
                    case KnapsackObjective knapsack ->
                        ", of value " + knapsack.value(state) + " and weight " + knapsack.weight(state);
                };
    }
}
