package org.pathmark.builtin.uninformed.wrong;

import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Goes one step past the limit. */
@Mistake(method = "depthLimited", cause = "limit-off-by-one")
public final class LimitOneTooDeep extends UninformedTextbook {
    @Override
    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        return super.depthLimited(problem, limit + 1);
    }
}
