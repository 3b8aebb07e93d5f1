package org.pathmark.judge.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pathmark.judge.Finding;
import org.pathmark.judge.LikelyCause;
import org.pathmark.judge.search.Rule.Quirk;
import org.pathmark.wire.Ending;

/** A* expands an open state of least g + h each time, and so returns a cheapest path. */
final class BestFirst implements Theorem {
    /** Factors on h that students are seen to use. */
    private static final double[] WRONG_WEIGHTS = {0.5, 0.9, 0.99, 0.999, 1.001, 1.01, 1.05, 1.1, 1.2, 1.5, 2};

    private final Rule rule = Rule.weighing(1, 1);

    @Override
    public Optional<Finding> answerFault(SearchRun run) {
        return Paths.fault(run, 1);
    }

    @Override
    public Optional<String> misstep(SearchRun run) {
        return new Replay(run, rule).misstep();
    }

    @Override
    public List<Suspect> suspects() {
        List<Suspect> suspects = new ArrayList<>(List.of(
                new Suspect(
                        LikelyCause.REPEATS_NOT_RECOGNISED,
                        run -> Suspects.isRight(run)
                                || (run.ending() == Ending.OVER_BUDGET
                                        && misstep(run).isEmpty())),
                new Suspect(
                        LikelyCause.PARENT_NOT_UPDATED,
                        run -> misstep(run).isEmpty()
                                && Paths.fault(run, Double.POSITIVE_INFINITY).isEmpty()),
                following(LikelyCause.GOAL_TESTED_WHEN_GENERATED, rule.with(Quirk.STOPS_AT_GENERATION)),
                following(LikelyCause.GOAL_IS_ZERO_ESTIMATE, rule.with(Quirk.STOPS_AT_ZERO_ESTIMATE)),
                following(LikelyCause.CLOSED_WHEN_QUEUED, rule.with(Quirk.KEEPS_FIRST_PATH)),
                following(LikelyCause.G_IS_DEPTH, rule.with(Quirk.COUNTS_STEPS)),
                following(LikelyCause.H_SUMMED_INTO_G, rule.with(Quirk.CARRIES_ESTIMATES)),
                following(LikelyCause.G_LEFT_OUT, Rule.weighing(0, 1)),
                following(LikelyCause.H_LEFT_OUT, Rule.weighing(1, 0))));
        for (double weight : WRONG_WEIGHTS) {
            suspects.add(following(LikelyCause.H_MISWEIGHTED, Rule.weighing(1, weight)));
        }
        suspects.add(new Suspect(LikelyCause.FRACTIONS_LOST, run -> Suspects.isRight(run) || hasFractions(run)));
        suspects.add(new Suspect(
                LikelyCause.PRIORITY_CHANGED_IN_QUEUE, run -> Suspects.isRight(run) || wentWrongAfterLowering(run)));
        return suspects;
    }

    /** Suspects a rule, with or without reopening. It must explain a misstep: one that the right rule shares does not. */
    private Suspect following(LikelyCause cause, Rule wrong) {
        return new Suspect(
                cause,
                run -> (Suspects.isRight(run)
                                || misstep(run).isPresent()
                                || Paths.fault(run, Double.POSITIVE_INFINITY).isEmpty())
                        && (new Replay(run, wrong).misstep().isEmpty()
                                || new Replay(run, wrong.with(Quirk.NEVER_REOPENS))
                                        .misstep()
                                        .isEmpty()));
    }

    private boolean wentWrongAfterLowering(SearchRun run) {
        Replay replay = new Replay(run, rule);
        return replay.misstep().isPresent() && replay.loweredOpenState();
    }

    private static boolean hasFractions(SearchRun run) {
        return Arrays.stream(run.graph().costs()).anyMatch(cost -> cost != Math.rint(cost));
    }
}
