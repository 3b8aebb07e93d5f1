package org.pathmark.family.annealer.run;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.TrialContext;

/**
 * Asks for the energies of chosen states. One that is not plain is asked about only if the student's own moves leave the
 * plain ones, since an energy may rely on its neighbourhood.
 *
 * @param states the best solution known, then ever worse ones, and last any choices that are far overweight
 */
public record EnergyTrial(OwnMethod subject, OwnMethod neighbor, Objective objective, List<int[]> states, long seed)
        implements AnnealerTrial {
    /** Holds an energy for each state, and whether the student's neighbourhood proposed a state that is not plain. */
    public record Result(double[] energies, boolean strays) implements Evidence {}

    /** Two states by their indexes, of which the better does not have the lower energy. */
    public record Inversion(int better, int worse) {}

    @Override
    public long evidenceBytes() {
        return 1024 + 8L * states.size();
    }

    @Override
    public Result run(Object solution, int round, TrialContext context) throws ReflectiveOperationException {
        StudentMethod energy = new StudentMethod(subject, solution, objective, context);
        RandomGenerator random = new SplittableRandom(seed);
        Result result = new Result(new double[states.size()], strays(solution, random, context));
        // In their own order, a count of the calls would rank them.
        for (int at : Orders.shuffled(states.size(), 0, random)) {
            if (wasAsked(at, result)) {
                result.energies()[at] = energy.energy(states.get(at));
            }
        }
        return result;
    }

    public boolean wasAsked(int state, Result result) {
        return result.strays() || objective.isPlain(states.get(state));
    }

    /** Counts the states that are solutions. */
    public int solutions() {
        int solutions = 0;
        while (solutions < states.size() && Double.isFinite(objective.cost(states.get(solutions)))) {
            solutions++;
        }
        return solutions;
    }

    /** Returns the two solutions, furthest apart in rank, that the energy does not put in order. */
    public Optional<Inversion> misranked(Result result) {
        int solutions = solutions();
        for (int apart = solutions - 1; apart > 0; apart--) {
            for (int better = 0; better + apart < solutions; better++) {
                if (isInversion(better, better + apart, result)) {
                    return Optional.of(new Inversion(better, better + apart));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the best solution, and the heaviest of the overweight choices that do not have a higher energy. */
    public Optional<Inversion> unpenalised(Result result) {
        int solutions = solutions();
        for (int worse = states.size() - 1; worse >= solutions; worse--) {
            if (isInversion(0, worse, result)) {
                return Optional.of(new Inversion(0, worse));
            }
        }
        return Optional.empty();
    }

    private boolean isInversion(int better, int worse, Result result) {
        return !(result.energies()[better] < result.energies()[worse])
                && wasAsked(better, result)
                && wasAsked(worse, result);
    }

    private boolean strays(Object solution, RandomGenerator random, TrialContext context)
            throws ReflectiveOperationException {
        try {
            for (Proposal proposal :
                    NeighborTrial.draw(new StudentMethod(neighbor, solution, objective, context), objective, random)) {
                if (objective.isState(proposal.returned()) && !objective.isPlain(proposal.returned())) {
                    return true;
                }
            }
            return false;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            // The neighbourhood's own cases report this.
            return false;
        }
    }
}
