package org.pathmark.builtin.local.wrong;

import java.util.Collections;
import java.util.Comparator;
import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;

/** Returns the best neighbour of the optimum. */
@Mistake(method = "hillClimbing", cause = "leaves-optimum")
public final class OneMoveTooMany extends LocalTextbook {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return Collections.min(
                landscape.neighbors(super.hillClimbing(landscape)), Comparator.comparingDouble(landscape::energy));
    }
}
