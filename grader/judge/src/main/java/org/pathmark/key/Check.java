package org.pathmark.key;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Prober;
import org.pathmark.report.Metric;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.Trial;

/** A trial for the runner, the cases that are judged from its evidence, and the answers that stay outside. It is a public record. */
public interface Check {
    Trial trial();

    /** Returns at least one case. They are all hidden, or all visible. */
    List<Case> cases();

    Check withCases(List<Case> others);

    default boolean hidden() {
        return cases().get(0).hidden();
    }

    /**
     * Reads the evidence of the trial.
     *
     * @param round counts the reruns before this one
     * @throws MalformedException if no runner in working order would have sent it
     */
    CaseJudge judge(Evidence evidence, int round) throws MalformedException;

    /**
     * Looks into a method that has failed a visible case. It is asked of the method's first check.
     *
     * @param visible all that was observed of the method's visible checks, right and wrong
     */
    default Explanation investigate(List<Observation> visible, Prober prober) {
        return Explanation.NONE;
    }

    /**
     * Returns a check of the same method, with one case, on the input that a counterexample's test writes out.
     *
     * @throws IllegalArgumentException if the text is no fair input of the method
     */
    default Check withInput(String text) {
        throw new IllegalArgumentException("The input of " + trial().method() + " cannot be given as text.");
    }

    /**
     * Returns this check as a search that remembers no state can pass it, or nothing if such a search might not finish.
     *
     * @throws UnsupportedOperationException if its method is not one that {@link #allowsTreeSearch}
     */
    default Optional<Check> forTreeSearch() {
        throw new UnsupportedOperationException(trial().method());
    }

    default boolean allowsTreeSearch() {
        return false;
    }

    /** Tells whether a case is of those that a solution without the method's main idea fails. Rounding keeps their share. */
    default boolean isEssential(Case subject) {
        return false;
    }

    /** Returns the metrics that the judge gives one of the cases. */
    default Set<Metric> measures(Case subject) {
        return Set.of();
    }

    /** Returns the metrics that count for nothing unless one of the cases has passed. */
    default Set<Metric> qualifies(Case subject) {
        return Set.of();
    }

    /** Returns, in Markdown, the rules of its method for a handout. It is given all of that method's cases. */
    default Optional<String> rules(List<Case> ofMethod) {
        return Optional.empty();
    }

    /** Returns the names of the states of the trial's graphs, which a kit shows to a student who is debugging. */
    default IdentityHashMap<Graph, Labels> labels() {
        return new IdentityHashMap<>();
    }

    /** Returns the text of a few states that only the assignment can draw, so that validation can try that. */
    default List<String> statesToDraw() {
        return List.of();
    }
}
