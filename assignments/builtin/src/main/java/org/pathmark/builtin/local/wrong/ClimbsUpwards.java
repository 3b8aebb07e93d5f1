package org.pathmark.builtin.local.wrong;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Takes higher energy for better. */
@Mistake(method = "hillClimbing", cause = "sign-flipped")
public final class ClimbsUpwards extends LocalTextbook {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return new HillClimber<>(landscape, 0) {
            @Override
            protected S choose(List<S> neighbors, S current) {
                return Collections.max(neighbors, Comparator.comparingDouble(landscape::energy));
            }

            @Override
            protected boolean takes(double rise, boolean maySidestep) {
                return rise > 0;
            }
        }.search();
    }
}
