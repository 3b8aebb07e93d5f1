package org.pathmark.builtin.local.wrong;

import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;

/** Never runs out of sideways moves. */
@Mistake(method = "sidewaysClimbing", cause = "walks-on-plateau")
public final class SidestepsForEver extends LocalTextbook {
    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return super.sidewaysClimbing(landscape, Integer.MAX_VALUE);
    }
}
