package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Orders by h alone. */
@Mistake(method = "aStar", cause = "g-left-out")
public final class NoCostSoFar extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double priority(double g, double h) {
                return h;
            }
        }.search();
    }
}
