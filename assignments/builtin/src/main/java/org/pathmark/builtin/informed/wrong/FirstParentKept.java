package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Lowers g, but keeps the first parent. */
@Mistake(method = "aStar", cause = "parent-not-updated")
public final class FirstParentKept extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected void adopt(S state, S parent) {
                parents.putIfAbsent(state, parent);
            }
        }.search();
    }
}
