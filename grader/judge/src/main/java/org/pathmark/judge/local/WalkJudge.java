package org.pathmark.judge.local;

import static org.pathmark.report.Words.count;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pathmark.judge.Audit;
import org.pathmark.judge.Finder;
import org.pathmark.judge.Finding;
import org.pathmark.judge.LikelyCause;
import org.pathmark.key.Aspect;
import org.pathmark.key.Check;
import org.pathmark.report.Words;
import org.pathmark.wire.Algorithm;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.Trial;
import org.pathmark.wire.Walk;

/** Judges a local search from its walks. */
public final class WalkJudge implements Finder {
    private final Check.OfWalk check;
    private final List<Trail> trails;

    public WalkJudge(Check.OfWalk check, Evidence evidence, int round) throws MalformedException {
        this.check = check;
        trails = trails(check.trial(), evidence, round);
    }

    /** Returns the energy that each run of a trial's first round ended with. */
    public static double[] energiesReturned(Trial.Walking trial, Evidence evidence) throws MalformedException {
        return trails(trial, evidence, 0).stream()
                .mapToDouble(trail -> trail.returned().energy())
                .toArray();
    }

    private static List<Trail> trails(Trial.Walking trial, Evidence evidence, int round) throws MalformedException {
        List<Walk> walks = Audit.expect(Evidence.Walks.class, evidence).walks();
        Audit.require(walks.size() == trial.runs(), "a walk for each run");
        List<Trail> trails = new ArrayList<>();
        for (int run = 0; run < walks.size(); run++) {
            trails.add(new Trail(trial, trial.seed(round, run), walks.get(run)));
        }
        return trails;
    }

    @Override
    public Finding find(Aspect aspect, List<Integer> earlier) {
        if (aspect == Aspect.CLIMB) {
            return trails.stream()
                    .flatMap(trail -> climbFault(trail).map(fault -> drawn(fault, trail)).stream())
                    .findFirst()
                    .orElseGet(this::climbed);
        }
        // The Metropolis rule shows in the walk alone, so what is returned does not cost those marks too.
        boolean needsResult = aspect != Aspect.DOWNHILL && aspect != Aspect.UPHILL;
        return trails.stream()
                .flatMap(trail -> endingFault(trail, needsResult).stream())
                .findFirst()
                .orElseGet(() -> judge(aspect, earlier));
    }

    private Finding drawn(Finding finding, Trail trail) {
        return finding.drawing(() -> WalkPictures.of(trail, check.atlas()));
    }

    private Optional<Finding> climbFault(Trail trail) {
        int parameter = check.trial().parameter();
        return check.trial().algorithm() == Algorithm.RANDOM_RESTART
                ? endingFault(trail, true).or(() -> Restarts.fault(trail, parameter))
                : new Descent(trail, parameter).fault().or(() -> endingFault(trail, true));
    }

    private Finding climbed() {
        double best = Descent.lowest(trails.stream().map(Trail::returned).toList());
        return Finding.right(
                "Right in " + count(trails.size(), "run") + ", the best ending at energy " + Words.number(best) + ".");
    }

    private Finding judge(Aspect aspect, List<Integer> earlier) {
        Trail trail = trails.get(0);
        if (aspect == Aspect.QUALITY) {
            return drawn(
                    Quality.judge(trails, check.goodEnough(), earlier),
                    Collections.min(
                            trails,
                            Comparator.comparingDouble(run -> run.returned().energy())));
        }
        return Chain.fault(trail, check.trial().steps()).orElseGet(() -> switch (aspect) {
            case DOWNHILL -> new Metropolis(check.trial(), trail).downhill();
            case UPHILL -> new Metropolis(check.trial(), trail).uphill(earlier);
            case BEST_STATE -> {
                Finding finding = BestState.judge(trail);
                yield finding.isRight() ? finding : drawn(finding, trail);
            }
            default -> throw new IllegalArgumentException(aspect + " is not a property of local search");
        });
    }

    private Optional<Finding> endingFault(Trail trail, boolean needsResult) {
        return switch (trail.ending()) {
            case FOUND -> Optional.empty();
            case RETURNED_NULL -> needsResult ? Optional.of(BestState.returnedNull(trail)) : Optional.empty();
            case OVER_BUDGET -> Optional.of(overBudget(trail));
            default ->
                Optional.of(Finding.wrong("It used a state that this landscape did not make.")
                        .because(LikelyCause.STATE_SURVIVES_CALL));
        };
    }

    private Finding overBudget(Trail trail) {
        if (check.trial().algorithm() != Algorithm.ANNEALING) {
            return Finding.wrong("It was stopped after " + count(trail.length(), "request")
                    + " for states, far more than this landscape needs.");
        }
        Finding finding = Finding.wrong("It was stopped after " + count(trail.length(), "proposal")
                + ". The schedule has " + count(check.trial().steps(), "step") + ", with one proposal for each.");
        return Chain.proposesOnceAStep(trail) ? finding.because(LikelyCause.LOOPS_UNTIL_SOLVED) : finding;
    }
}
