package org.pathmark.builtin.fifteen.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.textbook.BoundedSearch;

/** Goes on until it finds a path. */
@Mistake(method = "idaStar", cause = "deepens-for-ever")
public final class BoundNeverEnds extends FifteenTextbook {
    @Override
    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BoundedSearch<>(problem, heuristic) {
            @Override
            protected boolean isFinal(Limited<S> result) {
                return result.path().isPresent();
            }
        }.search();
    }
}
