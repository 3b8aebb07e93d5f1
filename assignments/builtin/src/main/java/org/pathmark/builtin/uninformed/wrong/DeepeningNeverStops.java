package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BoundedSearch;

/** Goes deeper until it finds a path. */
@Mistake(method = "iterativeDeepening", cause = "deepens-for-ever")
public final class DeepeningNeverStops extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        return new BoundedSearch<>(problem) {
            @Override
            protected boolean isFinal(Limited<S> result) {
                return result.path().isPresent();
            }
        }.search();
    }
}
