package org.pathmark.builtin.informed.wrong;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;
import org.pathmark.textbook.Parents;

/** Recognises a visited state only if it is the very same object. */
@Mistake(method = "aStar", cause = "repeats-not-recognised")
public final class ComparesByIdentity extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            private final Set<S> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            private final IdentityHashMap<S, S> before = new IdentityHashMap<>();

            @Override
            protected boolean improves(S state, double g) {
                return seen.add(state);
            }

            @Override
            protected boolean isStale(Node<S> node) {
                return false;
            }

            @Override
            protected void adopt(S state, S parent) {
                before.put(state, parent);
            }

            @Override
            protected List<S> path(S goal) {
                return Parents.pathTo(goal, before);
            }
        }.search();
    }
}
