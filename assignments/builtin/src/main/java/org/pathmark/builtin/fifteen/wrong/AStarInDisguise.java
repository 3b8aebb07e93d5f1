package org.pathmark.builtin.fifteen.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;

/** Runs plain A*. */
@Mistake(method = "idaStar", cause = "one-pass")
public final class AStarInDisguise extends FifteenTextbook {
    @Override
    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        return aStar(problem, heuristic);
    }
}
