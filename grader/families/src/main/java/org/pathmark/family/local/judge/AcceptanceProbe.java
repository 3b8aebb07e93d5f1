package org.pathmark.family.local.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.Prober;
import org.pathmark.wire.Ending;

/**
 * Shows what an annealer accepts when its loop does not keep to the schedule. The walks are short and stay at one temperature, so
 * it does not matter where one stops or which step it has come to.
 */
final class AcceptanceProbe {
    /** The least and the greatest rise tell a chance that ignores Δ from a temperature of the student's own. */
    private static final double[] RISES = {-1, 1, 0x1p-6, 3, 0, 0x1p13};

    private static final double TEMPERATURE = 2;

    /** The temperature of the first steps, which shows in an annealer that never cools. */
    private static final double FIRST_TEMPERATURE = 7;

    private static final int FIRST_STEPS = 3;

    /** These proposals take it past the first steps, even if only an accepted one ends a step. */
    private static final int UNCOUNTED = 5 * RISES.length;

    private static final int PROPOSALS = 1000 * RISES.length;
    private static final int MOST_STEPS = 1000;
    private static final int FEWEST_STEPS = 2 * UNCOUNTED;

    private AcceptanceProbe() {}

    /** Takes how many proposals it is sure to make, and whether an accepted one is sure to end a step. */
    static Optional<Proposals> run(WalkCheck like, int patience, boolean movesOn, Prober prober) {
        int steps = Math.min(patience, MOST_STEPS);
        if (steps < FEWEST_STEPS) {
            return Optional.empty();
        }
        int[] counted = IntStream.range(UNCOUNTED, steps - FIRST_STEPS).toArray();
        WalkTrial trial = new WalkTrial(
                like.trial().call(),
                new ScriptedLandscape(
                        steps,
                        IntStream.range(0, steps)
                                .mapToDouble(step -> RISES[step % RISES.length])
                                .toArray()),
                IntStream.rangeClosed(0, steps)
                        .mapToDouble(step -> movesOn && step < FIRST_STEPS ? FIRST_TEMPERATURE : TEMPERATURE)
                        .toArray(),
                0,
                Math.ceilDiv(PROPOSALS, counted.length),
                steps + WalkTrial.EXTRA_PROPOSALS,
                0);
        List<ReplayedWalk> walks = WalkRun.probe(SmallChecks.of(like, trial, AnnealingAspect.UPHILL), prober)
                .walks();
        boolean usable = !walks.isEmpty()
                && walks.stream()
                        .allMatch(walk -> walk.ending() != Ending.FOREIGN_STATE
                                && AnnealingStepCheck.fault(walk, steps).isEmpty());
        return usable ? Optional.of(new Proposals(trial, walks, counted)) : Optional.empty();
    }
}
