package org.pathmark.key;

import java.util.List;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Trial;

/** A trial for the runner, the cases that are judged from its evidence, and the answers that stay outside. */
public sealed interface Check {
    Trial trial();

    /** Returns at least one case. They are all hidden, or all visible. */
    List<Case> cases();

    default boolean hidden() {
        return cases().get(0).hidden();
    }

    /**
     * A heuristic on one problem.
     *
     * @param distances h* for each state
     * @param mistakes known wrong heuristics
     */
    record OfHeuristic(
            Trial.Estimating trial,
            List<Case> cases,
            Graph graph,
            double[] distances,
            Yardstick yardstick,
            List<Yardstick.Rung> rungs,
            List<Fingerprint> mistakes)
            implements Check {}

    /** A search, with one answer for each query. */
    record OfSearch(Trial.Searching trial, List<Case> cases, List<Answer> answers) implements Check {}

    /**
     * A local search.
     *
     * @param goodEnough the energy that a run should reach, where quality is judged
     */
    record OfWalk(Trial.Walking trial, List<Case> cases, double goodEnough) implements Check {}
}
