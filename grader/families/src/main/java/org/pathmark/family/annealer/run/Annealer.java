package org.pathmark.family.annealer.run;

import java.util.ArrayList;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The Metropolis loop, on one instance.
 *
 * @param hot the first temperature of the plain schedule, which suits the objective's own cost
 * @param goodEnough the cost that half of the runs must reach
 */
public record Annealer(Objective objective, int steps, int runs, double hot, double goodEnough, long seed) {
    private static final double HOT_OVER_COLD = 30;

    /** A smaller rise, as a share of the energy, comes of adding the same numbers in another order. */
    private static final double ROUNDING = 1e-6;

    /** Anneals with the plain move, the cost as energy, and the plain schedule. */
    public Runs plainRuns() throws ReflectiveOperationException {
        return anneal(null, null, plainSchedule(), 0);
    }

    double[] plainSchedule() {
        double[] temperatures = new double[steps];
        double factor = StrictMath.pow(HOT_OVER_COLD, -1.0 / steps);
        for (int step = 0; step < steps; step++) {
            temperatures[step] = step == 0 ? hot : temperatures[step - 1] * factor;
        }
        return temperatures;
    }

    SplittableRandom random(int round) {
        return new SplittableRandom(seed + round);
    }

    long evidenceBytes() {
        return 4096 + runs * (16 + 4L * objective.size());
    }

    boolean reachesTheBar(Runs done) {
        int good = 0;
        for (int[] best : done.best()) {
            good += objective.cost(best) <= goodEnough ? 1 : 0;
        }
        return 2 * good >= runs;
    }

    /** Takes null for the plain move, or for the cost as energy. */
    Runs anneal(@Nullable StudentMethod neighbor, @Nullable StudentMethod energy, double[] temperatures, int round)
            throws ReflectiveOperationException {
        Runs done = new Runs(
                new ArrayList<>(), new double[Runs.STRETCHES + 1], new int[Runs.STRETCHES], new int[Runs.STRETCHES]);
        SplittableRandom seeds = random(round);
        for (int run = 0; run < runs; run++) {
            run(neighbor, energy, temperatures, seeds.split(), done);
        }
        return done;
    }

    private void run(
            @Nullable StudentMethod neighbor,
            @Nullable StudentMethod energy,
            double[] temperatures,
            SplittableRandom random,
            Runs done)
            throws ReflectiveOperationException {
        int[] state = objective.start(random);
        int[] best = state;
        double least = objective.cost(state);
        double now = energy == null ? least : energy.energy(state);
        done.energies()[0] += now / runs;
        for (int stretch = 0; stretch < Runs.STRETCHES; stretch++) {
            int first = stretch * steps / Runs.STRETCHES;
            int end = (stretch + 1) * steps / Runs.STRETCHES;
            double sum = 0;
            for (int step = first; step < end; step++) {
                int[] next = neighbor == null ? objective.plainMove(state, random) : neighbor.neighbor(state, random);
                double then = energy == null ? objective.cost(next) : energy.energy(next);
                double rise = then - now;
                boolean taken = then <= now
                        || (temperatures[step] > 0 && random.nextDouble() < StrictMath.exp(-rise / temperatures[step]));
                if (rise > ROUNDING * Math.abs(now)) {
                    done.uphill()[stretch]++;
                    done.accepted()[stretch] += taken ? 1 : 0;
                }
                if (taken) {
                    state = next;
                    now = then;
                    double cost = energy == null ? then : objective.cost(next);
                    if (cost < least) {
                        best = next;
                        least = cost;
                    }
                }
                sum += now;
            }
            done.energies()[stretch + 1] += sum / (end - first) / runs;
        }
        done.best().add(best);
    }
}
