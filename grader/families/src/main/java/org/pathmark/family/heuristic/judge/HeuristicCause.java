package org.pathmark.family.heuristic.judge;

import org.pathmark.judge.LikelyCause;

/** The mistakes that are recognised in heuristics, in any domain. */
public enum HeuristicCause implements LikelyCause {
    NEGATIVE_ESTIMATE("A difference is used with its sign. A distance takes the size of each one."),
    NOT_A_NUMBER("Something divides 0 by 0 or takes the root of a negative number. In Java, ^ is not a power."),
    DEPENDS_ON_EARLIER_CALLS("The value depends on earlier calls. Look for a field that is changed and never reset."),
    INFLATED("The estimate is a sound heuristic multiplied by a constant. That is faster, but no longer admissible."),
    ADMISSIBLE_BUT_INCONSISTENT(
            "It never overestimates, but it jumps between neighbours. Work out how each of its terms changes on the move shown."),
    ROUNDED_DOWN(
            "Every estimate is a whole number, but costs are not. Rounding down breaks consistency: h can fall by 1 on a move that costs less."),
    ROUNDED_UP(
            "Every estimate is a whole number, but costs are not. Rounding up can pass the true cost, and makes h fall in jumps."),
    SEARCHES_TO_ESTIMATE(
            "It tries moves of the problem itself, which is the work that a heuristic should save. Work the estimate out from the state, or from an easier problem."),
    ALWAYS_ZERO("An estimate of 0 is safe but tells the search nothing. Solve an easier problem, and use that cost.");

    private final String hint;

    HeuristicCause(String hint) {
        this.hint = hint;
    }

    @Override
    public String hint() {
        return hint;
    }
}
