package org.pathmark.builtin.informed.wrong;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Remembers visited states from one call to the next. */
@Mistake(method = "aStar", cause = "state-survives-call")
public final class StaticVisitedSet extends InformedTextbook {
    private static final Set<Object> VISITED = new HashSet<>();

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected boolean isStale(Node<S> node) {
                return !VISITED.add(node.state());
            }
        }.search();
    }
}
