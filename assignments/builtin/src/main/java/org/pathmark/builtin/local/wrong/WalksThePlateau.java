package org.pathmark.builtin.local.wrong;

import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Takes equal neighbours too, without end. */
@Mistake(method = "hillClimbing", cause = "walks-on-plateau")
public final class WalksThePlateau extends LocalTextbook {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return new HillClimber<>(landscape, 0) {
            @Override
            protected boolean takes(double rise, boolean maySidestep) {
                return rise <= 0;
            }
        }.search();
    }
}
