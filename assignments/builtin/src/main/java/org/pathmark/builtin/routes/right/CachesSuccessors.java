package org.pathmark.builtin.routes.right;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.builtin.routes.Cached;
import org.pathmark.builtin.routes.RoutesTextbook;

/** Asks for each state's successors only once, so that reopening one cannot be seen. */
public final class CachesSuccessors extends RoutesTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return super.aStar(new Cached<>(problem), heuristic);
    }
}
