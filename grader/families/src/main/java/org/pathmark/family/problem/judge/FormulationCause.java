package org.pathmark.family.problem.judge;

import org.pathmark.judge.LikelyCause;

/** The mistakes that are recognised in a formulation, in any domain. */
public enum FormulationCause implements LikelyCause {
    MISSING_MOVE(
            "A move is missing. Look for a kind of move that is left out, a loop that stops one short, or a test that is too strict."),
    EXTRA_MOVE(
            "There is a move that the rules do not allow. Look for a rule that is not checked, or one that needs something which your states do not hold."),
    WRONG_COST("A move has the wrong cost. Read again what each kind of move costs."),
    EXTRA_GOAL("A state counts as a goal too soon. isGoal must ask for all that the task does."),
    MISSING_GOAL("A goal is not recognised. isGoal must ask for no more than the task does."),
    NO_EQUALS(
            "States that are the same are not equal. Use a record, and a List in place of an array, which is compared by identity."),
    NO_HASH_CODE("Equal states have different hash codes. Compute hashCode from what equals compares."),
    STATE_CHANGED("successors changes the state that it is given. Make a copy, and change that."),
    PROBLEM_REMEMBERS("The problem remembers earlier calls. Leave it to the search to keep track of visited states."),
    EQUALS_FORGETS("equals leaves out something that the moves or the goal test depend on."),
    NO_END(
            "The states do not come to an end. Look for a bound that is not checked, or a state that counts or remembers its moves.");

    private final String hint;

    FormulationCause(String hint) {
        this.hint = hint;
    }

    @Override
    public String hint() {
        return hint;
    }
}
