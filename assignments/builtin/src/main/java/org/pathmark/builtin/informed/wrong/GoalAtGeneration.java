package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Stops as soon as a goal has been generated. */
@Mistake(method = "aStar", cause = "goal-tested-when-generated")
public final class GoalAtGeneration extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected void enqueue(S state, double g) {
                costs.put(state, g);
                open.add(new Node<>(state, g, problem.isGoal(state) ? -1 : g + heuristic.estimate(state)));
            }
        }.search();
    }
}
