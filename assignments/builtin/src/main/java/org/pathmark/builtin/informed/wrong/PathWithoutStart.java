package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;

/** Leaves the start out of the path. */
@Mistake(method = "aStar", cause = "path-lacks-start")
public final class PathWithoutStart extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return super.aStar(problem, heuristic).map(path -> path.subList(1, path.size()));
    }
}
