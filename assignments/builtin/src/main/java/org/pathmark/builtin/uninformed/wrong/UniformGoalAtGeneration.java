package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Stops as soon as a goal has been generated. */
@Mistake(method = "uniformCost", cause = "goal-tested-when-generated")
public final class UniformGoalAtGeneration extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return new BestFirstSearch<>(problem, state -> problem.isGoal(state) ? Double.NEGATIVE_INFINITY : 0).search();
    }
}
