package org.pathmark.family.heuristic.judge;

import java.util.List;
import org.pathmark.family.heuristic.run.HeuristicTrial;

/**
 * What is asked of a heuristic on one problem, beside soundness and strength.
 *
 * @param definition the value that it must have on each state, or none
 * @param budget as in {@link HeuristicTrial}
 * @param ranked whether it counts on the leaderboard
 */
public record Requirements(double[] definition, List<Dominated> dominated, int budget, boolean ranked) {
    public static final Requirements NONE = new Requirements(new double[0], List.of(), HeuristicTrial.NO_BUDGET, true);

    /**
     * The reference's version of a heuristic that must be dominated.
     *
     * @param strictly whether it must be exceeded somewhere, which is asked only where the reference does so
     */
    public record Dominated(String method, double[] values, boolean strictly) {}

    boolean hasBudget() {
        return budget != HeuristicTrial.NO_BUDGET;
    }
}
