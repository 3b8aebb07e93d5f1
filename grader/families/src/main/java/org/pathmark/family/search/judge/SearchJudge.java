package org.pathmark.family.search.judge;

import static org.pathmark.report.Words.count;

import java.util.List;
import java.util.Optional;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.CommonCause;
import org.pathmark.judge.Finding;
import org.pathmark.wire.Ending;
import org.pathmark.wire.Graph;

/** A search is right when its answer is, and when it expanded states in an order that its algorithm allows. */
public final class SearchJudge implements CaseJudge {
    /** A hash set makes a few comparisons for each expansion. A list makes hundreds. */
    private static final int MANY_COMPARISONS = 200;

    private final List<SearchRun> runs;

    SearchJudge(List<SearchRun> runs) {
        this.runs = runs;
    }

    /** Judges the calls of one case, which all have to be right. */
    @Override
    public Finding find(Aspect aspect, List<Integer> earlier) {
        for (int call = 0; call < runs.size(); call++) {
            SearchRun run = runs.get(call);
            Optional<Finding> fault = fault(run);
            if (fault.isPresent()) {
                Finding finding = fault.get().showing(run.problem()).drawing(() -> SearchPicture.of(run));
                if (runs.subList(0, call).stream()
                        .anyMatch(before -> before.query().equals(run.query()))) {
                    finding = finding.because(CommonCause.STATE_SURVIVES_CALL);
                }
                boolean numbered = runs.size() > 1 && run.setting().isEmpty();
                return finding.prefixed(numbered ? "Call " + (call + 1) + " of " + runs.size() + ": " : run.setting());
            }
        }
        String summary = runs.size() == 1 ? summary(runs.get(0)) : "Right in all " + count(runs.size(), "call") + ".";
        return Finding.right(summary + scope(runs.getFirst().graph()));
    }

    private static String scope(Graph graph) {
        return graph.isRim(graph.size() - 1)
                ? " The problem is too large to list, so the answer and each expansion were proved right on the "
                        + count(graph.size(), "state") + " that a right search can meet."
                : "";
    }

    public static Optional<Finding> fault(SearchRun run) {
        if (run.ending() == Ending.FOREIGN_STATE) {
            return Optional.of(Finding.wrong("It used a state that belongs to an earlier problem.")
                    .because(CommonCause.STATE_SURVIVES_CALL));
        }
        Theorem theorem = run.rules().theorem();
        Optional<Finding> answer = theorem.answerFault(run);
        Optional<String> wrongExpansion = theorem.wrongExpansion(run).map(WrongExpansion::text);
        if (answer.isEmpty() || (run.ending() == Ending.LEFT_REGION && wrongExpansion.isPresent())) {
            return wrongExpansion.map(Finding::wrong);
        }
        return answer.map(finding -> finding.showing(wrongExpansion.stream().toList()));
    }

    private static String summary(SearchRun run) {
        int expansions = run.trace().length;
        String result = run.ending() == Ending.FOUND
                ? "A path that " + PathCheck.effort(run, PathCheck.length(run)) + ","
                : "No path, rightly,";
        String advice = run.search().comparisons() > (long) MANY_COMPARISONS * Math.max(expansions, MANY_COMPARISONS)
                ? " It compared states " + count(run.search().comparisons(), "time")
                        + "; a hash set or map would be much faster than scanning."
                : "";
        return result + " after " + count(expansions, "expansion") + "." + advice;
    }
}
