package org.pathmark.builtin.fifteen.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;

/** Multiplies g by the weight. */
@Mistake(method = "weightedAStar", cause = "weight-on-g")
public final class WeightOnCost extends FifteenTextbook {
    @Override
    public <S> Optional<List<S>> weightedAStar(Problem<S> problem, Heuristic<S> heuristic, double weight) {
        return aStar(problem, state -> heuristic.estimate(state) / weight);
    }
}
