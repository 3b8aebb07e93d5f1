package org.pathmark.builtin.local.wrong;

import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;

/** Ignores its limit, and stops on any plateau. */
@Mistake(method = "sidewaysClimbing", cause = "no-sideways-moves")
public final class NeverSidesteps extends LocalTextbook {
    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return hillClimbing(landscape);
    }
}
