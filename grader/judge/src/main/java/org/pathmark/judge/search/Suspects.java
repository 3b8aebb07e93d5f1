package org.pathmark.judge.search;

import static org.pathmark.judge.search.Suspect.hasMisstep;
import static org.pathmark.judge.search.Suspect.onlyIn;
import static org.pathmark.judge.search.Suspect.ordering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pathmark.judge.LikelyCause;
import org.pathmark.judge.search.Rule.Quirk;
import org.pathmark.report.Diagnosis;
import org.pathmark.wire.Algorithm;
import org.pathmark.wire.Ending;

/** Names a cause only when it explains every run of a method, right and wrong. A wrong diagnosis is worse than none. */
public final class Suspects {
    /** When most cases crashed, the few runs that are left fit too many explanations. */
    private static final int FEWEST_RUNS = 6;

    /** Factors on h that students are seen to use. */
    private static final double[] WRONG_WEIGHTS = {0.5, 0.9, 0.99, 0.999, 1.001, 1.01, 1.05, 1.1, 1.2, 1.5, 2};

    private static final Suspect REPEATS =
            onlyIn(LikelyCause.REPEATS_NOT_RECOGNISED, run -> run.ending() == Ending.OVER_BUDGET && !hasMisstep(run));
    private static final Suspect ENDLESS =
            onlyIn(LikelyCause.DEEPENS_FOR_EVER, run -> run.ending() == Ending.OVER_BUDGET && !run.isSolvable());
    private static final Suspect VISITED_SET =
            onlyIn(LikelyCause.ONE_VISITED_SET, run -> !run.isTree() && overlooks(run));

    private Suspects() {}

    public static Optional<Diagnosis> diagnose(List<SearchRun> runs) {
        if (runs.size() < FEWEST_RUNS) {
            return Optional.empty();
        }
        return lineUp(runs.get(0).algorithm()).stream()
                .filter(suspect -> runs.stream().allMatch(suspect.explains())
                        && runs.stream().anyMatch(suspect.betrays()))
                .findFirst()
                .map(suspect -> suspect.cause().diagnosis());
    }

    /** Returns the known ways of getting an algorithm wrong, the most exact first. */
    private static List<Suspect> lineUp(Algorithm algorithm) {
        return switch (algorithm) {
            case BREADTH_FIRST ->
                List.of(
                        REPEATS,
                        ordering(
                                LikelyCause.STACK_FOR_QUEUE,
                                run -> new Deepest().misstep(run).isEmpty()),
                        following(LikelyCause.COSTS_NOT_IGNORED, run -> Rule.weighing(1, 0)));
            case DEPTH_FIRST -> List.of(REPEATS, following(LikelyCause.QUEUE_FOR_STACK, run -> Rule.BY_DEPTH));
            case DEPTH_LIMITED ->
                List.of(
                        offBy(-1),
                        offBy(1),
                        onlyIn(LikelyCause.CUTOFF_CONFUSED_WITH_FAILURE, Suspects::onlyMislabelled),
                        VISITED_SET);
            case ITERATIVE_DEEPENING -> List.of(ENDLESS, VISITED_SET);
            case IDA_STAR ->
                List.of(
                        ENDLESS,
                        onlyIn(LikelyCause.BOUND_RISES_IN_WHOLE_STEPS, Suspects::hasFractions),
                        following(
                                LikelyCause.GOAL_TESTED_WHEN_GENERATED,
                                run -> Rule.weighing(1, 1).with(Quirk.STOPS_AT_GENERATION)),
                        following(LikelyCause.H_LEFT_OUT, run -> Rule.weighing(1, 0)));
            case BIDIRECTIONAL ->
                List.of(
                        REPEATS,
                        onlyIn(
                                LikelyCause.STOPS_AT_FIRST_TOUCH,
                                run -> !hasMisstep(run)
                                        && Paths.isSound(run)
                                        && Paths.length(run) == run.answer().cost() + 1),
                        ordering(
                                LikelyCause.SUCCESSORS_BACKWARDS,
                                run -> run.side(false).trace().length == 0
                                        && (!hasMisstep(run)
                                                || Arrays.stream(run.trace()).anyMatch(run.graph()::isGoal))));
            case GREEDY ->
                List.of(
                        REPEATS,
                        following(LikelyCause.G_NOT_LEFT_OUT, run -> Rule.weighing(1, 1)),
                        following(LikelyCause.H_LEFT_OUT, run -> Rule.weighing(1, 0)),
                        following(
                                LikelyCause.GOAL_IS_ZERO_ESTIMATE,
                                run -> Rule.weighing(0, 1).with(Quirk.STOPS_AT_ZERO_ESTIMATE)),
                        onlyIn(
                                LikelyCause.GIVES_UP_AT_DEAD_END,
                                run -> run.ending() == Ending.NO_PATH || (isStraight(run) && Paths.isSound(run))));
            default -> bestFirst(algorithm);
        };
    }

    private static List<Suspect> bestFirst(Algorithm algorithm) {
        Function<SearchRun, Rule> right = ((BestFirst) Theorem.of(algorithm)).rule();
        BiFunction<LikelyCause, Quirk, Suspect> quirk =
                (cause, added) -> following(cause, run -> right.apply(run).with(added));
        List<Suspect> suspects = new ArrayList<>(List.of(
                REPEATS,
                new Suspect(
                        LikelyCause.NEVER_REOPENS,
                        run -> algorithm == Algorithm.A_STAR
                                && expandsNothingTwice(run)
                                && new Replay(run, right.apply(run).with(Quirk.NEVER_REOPENS))
                                        .misstep()
                                        .isEmpty(),
                        run -> !Suspect.isRight(run) && new Replay(run, right.apply(run)).reopenedAny()),
                onlyIn(LikelyCause.PARENT_NOT_UPDATED, run -> !hasMisstep(run) && Paths.isSound(run)),
                quirk.apply(LikelyCause.GOAL_TESTED_WHEN_GENERATED, Quirk.STOPS_AT_GENERATION),
                quirk.apply(LikelyCause.CLOSED_WHEN_QUEUED, Quirk.KEEPS_FIRST_PATH),
                quirk.apply(LikelyCause.G_IS_DEPTH, Quirk.COUNTS_STEPS)));
        if (algorithm.isInformed()) {
            suspects.add(quirk.apply(LikelyCause.GOAL_IS_ZERO_ESTIMATE, Quirk.STOPS_AT_ZERO_ESTIMATE));
            suspects.add(quirk.apply(LikelyCause.H_SUMMED_INTO_G, Quirk.CARRIES_ESTIMATES));
            suspects.add(following(
                    LikelyCause.H_SUMMED_INTO_G, run -> Rule.weighing(1, 2).with(Quirk.CARRIES_ESTIMATES)));
            suspects.add(following(LikelyCause.G_LEFT_OUT, run -> Rule.weighing(0, 1)));
            suspects.add(following(LikelyCause.H_LEFT_OUT, run -> Rule.weighing(1, 0)));
        }
        if (algorithm == Algorithm.WEIGHTED_A_STAR) {
            suspects.add(following(LikelyCause.WEIGHT_IGNORED, run -> Rule.weighing(1, 1)));
            suspects.add(following(LikelyCause.WEIGHT_ON_G, run -> Rule.weighing(run.parameter(), 1)));
        } else if (algorithm == Algorithm.A_STAR) {
            Arrays.stream(WRONG_WEIGHTS)
                    .forEach(weight ->
                            suspects.add(following(LikelyCause.H_MISWEIGHTED, run -> Rule.weighing(1, weight))));
        }
        suspects.add(onlyIn(LikelyCause.FRACTIONS_LOST, Suspects::hasFractions));
        suspects.add(new Suspect(
                LikelyCause.PRIORITY_CHANGED_IN_QUEUE,
                run -> Suspect.isRight(run)
                        || (hasMisstep(run)
                                && Paths.isSound(run)
                                && new Replay(run, right.apply(run)).loweredOpenState()),
                run -> Stream.of(new Replay(run, right.apply(run)))
                        .anyMatch(replay -> replay.skippedLoweredState() && !replay.reopenedAny())));
        return suspects;
    }

    /** Suspects another best-first rule, with or without reopening. */
    private static Suspect following(LikelyCause cause, Function<SearchRun, Rule> wrong) {
        return ordering(
                cause, run -> new BestFirst(wrong, any -> 1, true).misstep(run).isEmpty());
    }

    private static Suspect offBy(int error) {
        return new Suspect(
                LikelyCause.LIMIT_OFF_BY_ONE,
                run -> run.parameter() + error < 0 || Suspect.isRight(run.withParameter(run.parameter() + error)),
                run -> !Suspect.isRight(run));
    }

    private static boolean onlyMislabelled(SearchRun run) {
        return run.answer().cost() > run.parameter()
                && (run.ending() == Ending.NO_PATH || run.ending() == Ending.CUTOFF)
                && !hasMisstep(run);
    }

    /** Tells whether a search missed a path, or went a longer way, and did nothing else wrong. */
    private static boolean overlooks(SearchRun run) {
        return run.ending() == Ending.NO_PATH
                || run.ending() == Ending.CUTOFF
                || (run.ending() == Ending.FOUND && Paths.isSound(run));
    }

    /** Tells whether the search expanded nothing but the path that it returned. */
    private static boolean isStraight(SearchRun run) {
        return run.trace().length == run.path().length - 1;
    }

    private static boolean expandsNothingTwice(SearchRun run) {
        return Arrays.stream(run.trace()).distinct().count() == run.trace().length;
    }

    private static boolean hasFractions(SearchRun run) {
        return Arrays.stream(run.graph().costs()).anyMatch(cost -> cost != Math.rint(cost));
    }
}
