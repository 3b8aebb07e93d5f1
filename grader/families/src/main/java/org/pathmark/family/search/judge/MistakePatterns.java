package org.pathmark.family.search.judge;

import static org.pathmark.family.search.judge.MistakePattern.isRight;
import static org.pathmark.family.search.judge.MistakePattern.provenBy;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pathmark.family.search.judge.BestFirstRule.Quirk;
import org.pathmark.family.search.run.Questions;
import org.pathmark.wire.Ending;
import org.pathmark.wire.Graph;

/** The mistakes that several algorithms share. Those that change a best-first rule are in {@link RuleChanges}. */
public final class MistakePatterns {
    /** A search that ends in a cycle may still expand a state once for each path to it. */
    public static final MistakePattern REPEATS = provenBy(
                    SearchCause.REPEATS_NOT_RECOGNISED,
                    MistakePatterns::staysInCycles,
                    MistakePatterns::isOverrunByRepeats)
            .orElse(provenBy(
                    SearchCause.EXPANDED_ONCE_FOR_EACH_PATH,
                    runs -> runs.probe(ProbeGraphs.DIAMONDS)
                            .filter(run -> !run.expandsNothingTwice())
                            .isPresent(),
                    MistakePatterns::isOverrunByRepeats));

    public static final MistakePattern DEAD_END = provenBy(
            SearchCause.GIVES_UP_AT_DEAD_END,
            runs -> runs.all(run -> PathRepair.isWalk(run, run.trace()))
                    && runs.any(run -> run.ending() == Ending.NO_PATH && !isRight(run)),
            run -> run.ending() != Ending.OVER_BUDGET && PathRepair.isWalk(run, run.trace()));

    public static final MistakePattern TIES_DROPPED = provenBy(
            SearchCause.TIES_DROPPED,
            runs -> runs.probe(ProbeGraphs.fork(0))
                            .filter(run -> run.ending() == Ending.NO_PATH && run.trace().length == 2)
                            .isPresent()
                    && runs.probe(ProbeGraphs.fork(2))
                            .filter(run -> run.trace().length > 2)
                            .isPresent(),
            MistakePattern::hasWrongExpansion);

    /** What the calls of {@code isGoal} and {@code estimate} prove, whatever else is wrong. */
    public static final MistakePattern QUESTIONS = provenBy(
                    SearchCause.H_LEFT_OUT,
                    runs -> runs.all(run -> !run.estimatesSuccessors()) && runs.any(run -> run.trace().length > 2),
                    MistakePattern::hasWrongExpansion)
            .orElse(provenBy(
                    SearchCause.H_OF_PARENT,
                    runs -> runs.all(run ->
                                    (run.search().questions().estimated() & ~bits(run.trace()) & ~bits(run.path()))
                                            == 0)
                            && runs.any(run -> run.ending() == Ending.FOUND && passesOverStates(run))
                            && runs.any(run -> run.trace().length > run.path().length && run.ending() == Ending.FOUND),
                    MistakePattern::hasWrongExpansion));

    /** Where h is not consistent, a search that is right in all else is wrong to leave closed states closed. */
    public static final MistakePattern NEVER_REOPENS =
            provenBy(SearchCause.NEVER_REOPENS, runs -> runs.all(SearchRun::expandsNothingTwice), run -> {
                BestFirstRule rule = BestFirstRule.weighing(1, 1);
                return RuleMatch.exactExtent(run, rule, true) != RuleMatch.ALL
                        && RuleMatch.exactExtent(run, rule.with(Quirk.NEVER_REOPENS), true) == RuleMatch.ALL;
            });

    private MistakePatterns() {}

    /** Returns the mistakes of a search that orders by g and h, given the ways in which it may weigh h wrongly. */
    public static MistakePattern ofSum(Function<SearchRun, BestFirstRule> right, List<RuleChange> wrongWeights) {
        List<List<RuleChange>> changes = List.of(
                RuleChanges.OF_FRONTIER,
                RuleChanges.OF_COSTS,
                RuleChanges.OF_SUM,
                RuleChanges.OF_QUESTIONS,
                wrongWeights);
        return TIES_DROPPED.orElse(new RuleFit(right, true, changes)).orElse(QUESTIONS);
    }

    static boolean staysInCycles(ObservedRuns runs) {
        return runs.probe(ProbeGraphs.CYCLES)
                .filter(MistakePatterns::isOverrunByRepeats)
                .isPresent();
    }

    private static boolean isOverrunByRepeats(SearchRun run) {
        return run.ending() == Ending.OVER_BUDGET
                && 2L * run.trace().length
                        >= 3 * Arrays.stream(run.trace()).distinct().count();
    }

    private static boolean passesOverStates(SearchRun run) {
        Graph graph = run.graph();
        return Arrays.stream(run.trace())
                .flatMap(state ->
                        IntStream.range(graph.first(state), graph.end(state)).map(graph::target))
                .anyMatch(next -> !run.hasExpanded(next) && !run.isOnPath(next));
    }

    private static long bits(int[] states) {
        return Arrays.stream(states)
                .filter(state -> state >= 0)
                .mapToLong(Questions::bit)
                .reduce(0, (one, other) -> one | other);
    }
}
