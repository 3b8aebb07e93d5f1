package org.pathmark.builtin.fifteen.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;

/** Runs plain A*. */
@Mistake(method = "weightedAStar", cause = "weight-ignored")
public final class WeightIgnored extends FifteenTextbook {
    @Override
    public <S> Optional<List<S>> weightedAStar(Problem<S> problem, Heuristic<S> heuristic, double weight) {
        return aStar(problem, heuristic);
    }
}
