package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;

/** Finds nothing when the start is a goal. */
@Mistake(method = "aStar", cause = "start-not-tested")
public final class StartIsNeverGoal extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return super.aStar(problem, heuristic).filter(path -> path.size() > 1);
    }
}
