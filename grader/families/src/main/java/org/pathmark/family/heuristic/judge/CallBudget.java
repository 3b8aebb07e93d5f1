package org.pathmark.family.heuristic.judge;

import static org.pathmark.report.Words.count;

import java.util.Optional;
import org.pathmark.family.heuristic.run.CallCounts;
import org.pathmark.judge.Finding;
import org.pathmark.judge.StateSpace;

/** A heuristic keeps its budget when no estimate, and no constructor, calls {@code successors} more often than that. */
final class CallBudget {
    private CallBudget() {}

    /** Returns the finding of every case, if the budget was broken. */
    static Optional<Finding> broken(int budget, CallCounts calls, StateSpace states) {
        String allowed = "The budget is " + count(budget, "call") + " for each estimate";
        Finding finding;
        if (calls.inConstructor() > budget) {
            finding = Finding.wrong(
                    "Your class's constructor or static initializers made " + count(calls.inConstructor(), "call")
                            + " of successors. " + allowed + ", and the same for those.");
        } else if (calls.earlier() > budget) {
            finding = Finding.wrong("In an earlier case, one estimate made " + count(calls.earlier(), "call")
                    + " of successors. " + allowed + ".");
        } else if (calls.most() > budget) {
            int state = calls.estimate();
            boolean known = state >= 0 && state < states.labels().size();
            finding =
                    Finding.wrong((known ? "The estimate for " + states.labels().get(state) : "One estimate") + " made "
                            + count(calls.most(), "call") + " of successors. " + allowed + ".");
        } else {
            return Optional.empty();
        }
        return Optional.of(finding.because(HeuristicCause.SEARCHES_TO_ESTIMATE));
    }

    static String kept(int budget, CallCounts calls) {
        return "The most calls of successors in one estimate: " + Math.max(0, calls.most()) + ", of " + budget
                + " allowed.";
    }
}
