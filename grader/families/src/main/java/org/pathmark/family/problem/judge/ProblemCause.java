package org.pathmark.family.problem.judge;

import org.pathmark.judge.LikelyCause;

/** The mistakes that are recognised in problems on a grid. */
public enum ProblemCause implements LikelyCause {
    ILLEGAL_MOVE("The problem has steps that the grid does not. Look at walls and at the grid's edges."),
    EVERY_STEP_COSTS_ONE("Every step costs 1, though some ground is heavier."),
    GOAL_TOO_EARLY("A state counts as a goal while targets are left."),
    START_TARGET_MISSED("A target under the start is not counted as visited."),
    STATES_MERGED("Two states count as equal though different targets are left. equals must look at those too."),
    STATES_SPLIT(
            "States that are the same do not count as equal. Look for a missing equals or hashCode, or a state that remembers its route.");

    private final String hint;

    ProblemCause(String hint) {
        this.hint = hint;
    }

    @Override
    public String hint() {
        return hint;
    }
}
