package org.pathmark.family.annealer.judge;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.run.EnergyTrial;
import org.pathmark.family.annealer.run.KnapsackObjective;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.TourObjective;
import org.pathmark.judge.Rounding;
import org.pathmark.report.Diagnosis;

/** Recognises a wrong energy by what it does rank by, on whatever scale. {@code asked} indexes solutions, best first. */
record EnergyCauses(EnergyTrial trial, EnergyTrial.Result result, int[] asked) {
    Optional<Diagnosis> ofRanking() {
        Objective objective = trial.objective();
        double[] energies =
                Arrays.stream(asked).mapToDouble(at -> result.energies()[at]).toArray();
        if (Arrays.stream(energies).anyMatch(Double::isNaN)) {
            return Optional.empty();
        } else if (Arrays.stream(energies).distinct().count() == 1) {
            return Optional.of(AnnealerCause.CONSTANT_ENERGY.diagnosis());
        } else if (IntStream.range(1, energies.length).allMatch(at -> energies[at - 1] <= energies[at])) {
            return Optional.of(AnnealerCause.ENERGY_ROUNDED.diagnosis());
        }
        Map<AnnealerCause, ToDoubleFunction<int[]>> mistakes = new LinkedHashMap<>();
        mistakes.put(AnnealerCause.SIGN_FLIPPED, state -> -objective.cost(state));
        switch (objective) {
            case TourObjective tour -> {
                mistakes.put(
                        AnnealerCause.OPEN_TOUR,
                        state -> tour.cost(state) - tour.distance(state[state.length - 1], state[0]));
                mistakes.put(
                        AnnealerCause.SQUARED_LEGS,
                        state -> IntStream.range(0, state.length)
                                .mapToDouble(at ->
                                        Math.pow(tour.distance(state[at], state[(at + 1) % state.length]), 2))
                                .sum());
            }
            case KnapsackObjective knapsack ->
                mistakes.put(AnnealerCause.VALUE_PER_WEIGHT, state -> knapsack.cost(state) / knapsack.weight(state));
        }
        return mistakes.entrySet().stream()
                .filter(mistake -> ranksBy(mistake.getValue(), asked))
                .findFirst()
                .map(mistake -> mistake.getKey().diagnosis());
    }

    Optional<Diagnosis> ofPenalty(KnapsackObjective knapsack) {
        if (trial.misranked(result).isPresent()) {
            return ofRanking();
        }
        boolean ignoresWeight = ranksBy(
                state -> (double) -knapsack.value(state),
                IntStream.range(0, trial.states().size()).toArray());
        return Optional.of((ignoresWeight ? AnnealerCause.NO_PENALTY : AnnealerCause.WEAK_PENALTY).diagnosis());
    }

    private boolean ranksBy(ToDoubleFunction<int[]> measure, int[] among) {
        double[] measured = trial.states().stream().mapToDouble(measure).toArray();
        return Arrays.stream(among)
                .allMatch(one -> Arrays.stream(among)
                        .allMatch(other -> !Rounding.exceeds(measured[other], measured[one])
                                || result.energies()[one] < result.energies()[other]));
    }
}
