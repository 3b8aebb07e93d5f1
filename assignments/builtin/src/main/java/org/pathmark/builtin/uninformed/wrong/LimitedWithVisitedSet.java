package org.pathmark.builtin.uninformed.wrong;

import java.util.HashSet;
import java.util.Set;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BoundedSearch;

/** Never enters a state twice, even by a shorter way. */
@Mistake(method = "depthLimited", cause = "one-visited-set")
public final class LimitedWithVisitedSet extends UninformedTextbook {
    @Override
    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        return new BoundedSearch<>(problem) {
            private final Set<S> visited = new HashSet<>();

            @Override
            protected boolean mayEnter(S state) {
                return visited.add(state);
            }
        }.within(limit);
    }
}
