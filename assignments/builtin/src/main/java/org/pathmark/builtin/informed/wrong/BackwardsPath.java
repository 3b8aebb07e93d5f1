package org.pathmark.builtin.informed.wrong;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;

/** Returns the path from the goal to the start. */
@Mistake(method = "aStar", cause = "path-reversed")
public final class BackwardsPath extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        Optional<List<S>> path = super.aStar(problem, heuristic);
        path.ifPresent(Collections::reverse);
        return path;
    }
}
