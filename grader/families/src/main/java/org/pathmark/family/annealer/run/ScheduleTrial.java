package org.pathmark.family.annealer.run;

import org.jspecify.annotations.Nullable;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.TrialContext;

/**
 * Anneals with the student's whole design. A neighbourhood or an energy that fails its own trial is replaced by the plain
 * one, so that its mistake is not charged to the schedule too.
 */
public record ScheduleTrial(OwnMethod subject, EnergyTrial energyTrial, Annealer annealer) implements AnnealerTrial {
    /** Holds the temperature at each step, and says which of the student's other methods the runs used. */
    public record Result(double[] temperatures, Runs runs, boolean ownNeighbor, boolean ownEnergy)
            implements Evidence {}

    @Override
    public long evidenceBytes() {
        return annealer.evidenceBytes() + 8L * annealer.steps();
    }

    @Override
    public Evidence run(Object solution, int round, TrialContext context) throws ReflectiveOperationException {
        Objective objective = annealer.objective();
        StudentMethod schedule = new StudentMethod(subject, solution, objective, context);
        double[] temperatures = new double[annealer.steps()];
        for (int step = 0; step < temperatures.length; step++) {
            temperatures[step] = schedule.temperature(step, temperatures.length);
        }
        StudentMethod energy = hasSoundEnergy(solution, context)
                ? new StudentMethod(energyTrial.subject(), solution, objective, context)
                : null;
        Runs own = withOwnMoves(
                new StudentMethod(energyTrial.neighbor(), solution, objective, context), energy, temperatures, round);
        return new Result(
                temperatures,
                own == null ? annealer.anneal(null, energy, temperatures, round) : own,
                own != null,
                energy != null);
    }

    private boolean hasSoundEnergy(Object solution, TrialContext context) throws ReflectiveOperationException {
        try {
            EnergyTrial.Result result = energyTrial.run(solution, 0, context);
            return energyTrial.misranked(result).isEmpty()
                    && energyTrial.unpenalised(result).isEmpty();
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            return false;
        }
    }

    /** Returns null if the moves throw, or miss the bar under the plain schedule as well. */
    private @Nullable Runs withOwnMoves(
            StudentMethod neighbor, @Nullable StudentMethod energy, double[] temperatures, int round)
            throws ReflectiveOperationException {
        try {
            Runs runs = annealer.anneal(neighbor, energy, temperatures, round);
            return annealer.reachesTheBar(runs)
                            || annealer.reachesTheBar(annealer.anneal(neighbor, null, annealer.plainSchedule(), round))
                    ? runs
                    : null;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            return null;
        }
    }
}
