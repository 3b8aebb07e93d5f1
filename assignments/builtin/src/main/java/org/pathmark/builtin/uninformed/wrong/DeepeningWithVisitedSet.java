package org.pathmark.builtin.uninformed.wrong;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BoundedSearch;

/** Never enters a state twice in one pass, even by a shorter way. */
@Mistake(method = "iterativeDeepening", cause = "one-visited-set")
public final class DeepeningWithVisitedSet extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        return new BoundedSearch<>(problem) {
            private final Set<S> visited = new HashSet<>();

            @Override
            protected boolean mayEnter(S state) {
                return visited.add(state);
            }

            @Override
            protected double nextBound(double bound, double leastPast) {
                visited.clear();
                return bound + 1;
            }
        }.search();
    }
}
