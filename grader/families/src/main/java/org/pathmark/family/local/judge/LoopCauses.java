package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.Prober;
import org.pathmark.wire.Ending;

/** Finds why annealing makes more or fewer proposals than its schedule has steps, by changing one thing at a time. */
final class LoopCauses {
    private static final double HOT = ScriptedLandscape.VERY_HOT;

    /** More than a loop that ends by a count of its own is likely to make. */
    private static final int PATIENCE = 110_000;

    /** A rise that is always refused at a temperature of 1. */
    private static final double STEEP = 1000;

    /** A rise that is all but surely accepted at a temperature of 1. */
    private static final double SLIGHT = 0x1p-10;

    private static final int FEW = 4;
    private static final int MORE = 8;

    /** A probe of an early stop is this many steps longer than the walk that stopped. */
    private static final int BEYOND = 8;

    private final List<WalkRun> probes = new ArrayList<>();
    private final WalkRun solving;
    private final Optional<WalkCause> overrun;
    private int cap = -1;
    private double warmestStop;
    private boolean stopsWhenStuck;
    private boolean repeatsSteps;

    LoopCauses(List<WalkRun> visible, Prober prober) {
        WalkCheck like = visible.getFirst().check();
        solving = WalkRun.probe(
                SmallChecks.annealing(like, new ScriptedLandscape(2, script(FEW, -1, -1, 1, 1)), HOT), prober);
        overrun = visible.stream().anyMatch(LoopCauses::overran) ? probeOverrun(like, prober) : Optional.empty();
        Set<List<Double>> tried = new HashSet<>();
        for (WalkRun run : visible) {
            WalkTrial trial = run.check().trial();
            if (run.walks().size() == 1
                    && AnnealingStepCheck.stopsEarly(run.walks().getFirst(), trial.steps())) {
                int made = run.walks().getFirst().length();
                if (tried.add(List.of((double) made, trial.temperatures()[made]))) {
                    probeEarlyStop(like, made, trial.temperatures()[made], prober);
                }
            }
        }
    }

    List<WalkRun> probes() {
        return probes;
    }

    /** Returns a run that is offered energy 0. It is no counterexample, since a right solution may stop there. */
    WalkRun solving() {
        return solving;
    }

    /** Tells whether a step goes on even after a proposal has been accepted. */
    boolean repeatsSteps() {
        return repeatsSteps;
    }

    Optional<WalkCause> ofOverrun() {
        return overrun;
    }

    Optional<WalkCause> ofEarlyStop(ReplayedWalk walk, WalkTrial trial) {
        if (walk.length() == cap) {
            return Optional.of(WalkCause.OWN_SCHEDULE);
        } else if (trial.temperatures()[walk.length()] <= warmestStop) {
            return Optional.of(WalkCause.STOPS_WHEN_COLD);
        }
        return stopsWhenStuck ? Optional.of(WalkCause.STOPS_WHEN_STUCK) : Optional.empty();
    }

    private Optional<WalkCause> probeOverrun(WalkCheck like, Prober prober) {
        WalkRun few = WalkRun.probe(SmallChecks.annealing(like, landscape(FEW, -1), HOT, PATIENCE), prober);
        if (few.walks().isEmpty()) {
            return Optional.empty();
        } else if (overran(few)) {
            return Optional.of(overran(solving) ? WalkCause.OWN_SCHEDULE : WalkCause.LOOPS_UNTIL_SOLVED);
        }
        int made = proposals(few);
        int madeOfMore =
                proposals(WalkRun.probe(SmallChecks.annealing(like, landscape(MORE, -1), HOT, PATIENCE), prober));
        if (madeOfMore == made) {
            return Optional.of(WalkCause.OWN_SCHEDULE);
        } else if (madeOfMore - made >= 2 * (MORE - FEW)) {
            repeatsSteps = true;
            return Optional.of(WalkCause.SEVERAL_PROPOSALS);
        }
        // Whichever way it takes to be downhill, it refuses one of the two. With the chance reversed, it refuses a
        // slight rise.
        boolean retries = made <= FEW + WalkTrial.EXTRA_PROPOSALS
                && Stream.of(landscape(1, STEEP), landscape(MORE * MORE, STEEP, -STEEP), landscape(1, SLIGHT))
                        .anyMatch(script -> overran(candidate(like, script, 1, prober)));
        return retries ? Optional.of(WalkCause.SEVERAL_PROPOSALS) : Optional.empty();
    }

    private void probeEarlyStop(WalkCheck like, int made, double temperature, Prober prober) {
        WalkRun downhill = candidate(like, landscape(made + BEYOND, -1), HOT, prober);
        if (stoppedEarly(downhill)) {
            cap = proposals(downhill) == made ? made : cap;
        } else if (stoppedEarly(candidate(like, landscape(made + BEYOND, 0, -1), temperature, prober))) {
            warmestStop = Math.max(warmestStop, temperature);
        } else if (!stopsWhenStuck) {
            stopsWhenStuck = stoppedEarly(candidate(like, landscape(made + BEYOND, STEEP), 1, prober));
        }
    }

    private WalkRun candidate(WalkCheck like, LandscapeData script, double temperature, Prober prober) {
        probes.add(WalkRun.probe(SmallChecks.annealing(like, script, temperature), prober));
        return probes.getLast();
    }

    /** Starts too high to reach energy 0. */
    private static ScriptedLandscape landscape(int steps, double... pattern) {
        return new ScriptedLandscape(2 * PATIENCE, script(steps, pattern));
    }

    private static double[] script(int steps, double... pattern) {
        return IntStream.range(0, steps)
                .mapToDouble(step -> pattern[step % pattern.length])
                .toArray();
    }

    private static int proposals(WalkRun run) {
        return run.walks().stream().mapToInt(ReplayedWalk::length).findFirst().orElse(-1);
    }

    private static boolean overran(WalkRun run) {
        return run.walks().stream().anyMatch(walk -> walk.ending() == Ending.OVER_BUDGET);
    }

    private static boolean stoppedEarly(WalkRun run) {
        return run.walks().stream()
                .anyMatch(walk ->
                        AnnealingStepCheck.stopsEarly(walk, run.check().trial().steps()));
    }
}
