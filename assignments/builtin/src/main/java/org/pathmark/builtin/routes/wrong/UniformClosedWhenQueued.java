package org.pathmark.builtin.routes.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Never looks at a state again once it is queued. */
@Mistake(method = "uniformCost", cause = "closed-when-queued")
public final class UniformClosedWhenQueued extends RoutesTextbook {
    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return new BestFirstSearch<>(problem, state -> 0) {
            @Override
            protected boolean improves(S state, double g) {
                return !costs.containsKey(state);
            }
        }.search();
    }
}
