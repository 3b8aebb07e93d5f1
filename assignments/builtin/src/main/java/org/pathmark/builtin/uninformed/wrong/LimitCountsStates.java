package org.pathmark.builtin.uninformed.wrong;

import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Counts the states of a path against the limit, not its steps. */
@Mistake(method = "depthLimited", cause = "limit-off-by-one")
public final class LimitCountsStates extends UninformedTextbook {
    @Override
    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        return super.depthLimited(problem, limit - 1);
    }
}
