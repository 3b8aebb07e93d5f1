package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Takes h = 0 for the goal test. */
@Mistake(method = "aStar", cause = "goal-is-zero-estimate")
public final class StopsAtZeroEstimate extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected boolean isDone(S state) {
                return heuristic.estimate(state) == 0;
            }
        }.search();
    }
}
