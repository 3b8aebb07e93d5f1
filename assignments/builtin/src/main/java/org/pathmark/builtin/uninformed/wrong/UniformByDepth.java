package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Finds the shortest path, not the cheapest. */
@Mistake(method = "uniformCost", cause = "g-is-depth")
public final class UniformByDepth extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return new BestFirstSearch<>(problem, state -> 0) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return node.g() + 1;
            }
        }.search();
    }
}
