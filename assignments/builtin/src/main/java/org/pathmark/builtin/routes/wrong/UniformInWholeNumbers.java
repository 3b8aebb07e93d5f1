package org.pathmark.builtin.routes.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Rounds each cost. */
@Mistake(method = "uniformCost", cause = "fractions-lost")
public final class UniformInWholeNumbers extends RoutesTextbook {
    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return new BestFirstSearch<>(problem, state -> 0) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return node.g() + Math.rint(step.cost());
            }
        }.search();
    }
}
