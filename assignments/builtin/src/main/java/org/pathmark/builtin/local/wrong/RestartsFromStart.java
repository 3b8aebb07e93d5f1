package org.pathmark.builtin.local.wrong;

import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Begins every climb at the start. */
@Mistake(method = "randomRestart", cause = "never-restarts")
public final class RestartsFromStart extends LocalTextbook {
    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        return new HillClimber<>(landscape, 0) {
            @Override
            protected S freshStart() {
                return landscape.start();
            }
        }.searchWithRestarts(restarts);
    }
}
