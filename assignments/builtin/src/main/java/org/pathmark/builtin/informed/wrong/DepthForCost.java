package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Counts every step as 1. */
@Mistake(method = "aStar", cause = "g-is-depth")
public final class DepthForCost extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return node.g() + 1;
            }
        }.search();
    }
}
