package org.pathmark.builtin.uninformed.wrong;

import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Reports a cutoff whenever it finds no path. */
@Mistake(method = "depthLimited", cause = "cutoff-confused-with-failure")
public final class FailureAsCutoff extends UninformedTextbook {
    @Override
    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        return super.depthLimited(problem, limit).path().map(Limited::found).orElse(Limited.cutoff());
    }
}
