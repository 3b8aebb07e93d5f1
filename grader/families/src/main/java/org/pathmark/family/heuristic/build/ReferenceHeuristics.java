package org.pathmark.family.heuristic.build;

import java.util.function.ToDoubleFunction;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.Space;
import org.pathmark.family.heuristic.judge.Admissibility;
import org.pathmark.family.heuristic.judge.Consistency;
import org.pathmark.family.heuristic.judge.HeuristicValues;
import org.pathmark.family.heuristic.run.ViolationSearchResult;
import org.pathmark.judge.Finding;

/** Checks an author's own heuristics, with the judges of students' ones. */
public final class ReferenceHeuristics {
    private ReferenceHeuristics() {}

    /** Returns a reference heuristic's values, if it is admissible and, where it must be, consistent. */
    public static <S> double[] soundValues(
            Space<S> space, String name, ToDoubleFunction<S> heuristic, boolean consistent) {
        HeuristicValues table = new HeuristicValues(space.stateSpace(), space.values(heuristic));
        Finding finding = new Admissibility(table).finding();
        String mend = finding.isRight() ? "no move lowers it by more than the move costs" : "it never overestimates";
        if (finding.isRight() && consistent) {
            finding = Consistency.judge(table, ViolationSearchResult.NONE);
        }
        if (!finding.isRight()) {
            throw new AuthoringException("The reference heuristic " + name + " is unsound. " + finding.message()
                    + "\nMend that heuristic, so that " + mend + ".");
        }
        return table.values();
    }
}
