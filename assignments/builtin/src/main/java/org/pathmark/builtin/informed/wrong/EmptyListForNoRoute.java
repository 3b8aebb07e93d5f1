package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;

/** Returns an empty list where there is no route. */
@Mistake(method = "aStar", cause = "no-route-mishandled")
public final class EmptyListForNoRoute extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return Optional.of(super.aStar(problem, heuristic).orElse(List.of()));
    }
}
