package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;

/** Leaves the goal out of the path. */
@Mistake(method = "aStar", cause = "path-lacks-goal")
public final class PathWithoutGoal extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return super.aStar(problem, heuristic).map(path -> path.subList(0, path.size() - 1));
    }
}
