package org.pathmark.builtin.fifteen.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.textbook.BoundedSearch;

/** Accepts a goal that is past the bound. */
@Mistake(method = "idaStar", cause = "goal-tested-when-generated")
public final class GoalBeforeBound extends FifteenTextbook {
    @Override
    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BoundedSearch<>(problem, heuristic) {
            @Override
            protected boolean isPast(S state, double f, double bound) {
                return !problem.isGoal(state) && f > bound;
            }
        }.search();
    }
}
