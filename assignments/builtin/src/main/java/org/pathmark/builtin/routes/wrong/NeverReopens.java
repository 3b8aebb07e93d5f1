package org.pathmark.builtin.routes.wrong;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Leaves closed states closed. */
@Mistake(method = "aStar", cause = "never-reopens")
public final class NeverReopens extends RoutesTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            private final Set<S> closed = new HashSet<>();

            @Override
            protected boolean isStale(Node<S> node) {
                return !closed.add(node.state());
            }

            @Override
            protected boolean improves(S state, double g) {
                return !closed.contains(state) && super.improves(state, g);
            }
        }.search();
    }
}
