package org.pathmark.builtin.local.wrong;

import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Returns the end of the last climb. */
@Mistake(method = "randomRestart", cause = "returns-last-climb")
public final class KeepsLastClimb extends LocalTextbook {
    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        return new HillClimber<>(landscape, 0) {
            @Override
            protected S better(S best, S latest) {
                return latest;
            }
        }.searchWithRestarts(restarts);
    }
}
