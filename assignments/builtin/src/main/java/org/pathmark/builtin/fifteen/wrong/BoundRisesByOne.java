package org.pathmark.builtin.fifteen.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.textbook.BoundedSearch;

/** Adds 1 to the bound. */
@Mistake(method = "idaStar", cause = "bound-rises-in-whole-steps")
public final class BoundRisesByOne extends FifteenTextbook {
    @Override
    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BoundedSearch<>(problem, heuristic) {
            @Override
            protected double nextBound(double bound, double leastPast) {
                return bound + 1;
            }
        }.search();
    }
}
