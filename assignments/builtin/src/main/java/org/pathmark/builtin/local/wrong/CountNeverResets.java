package org.pathmark.builtin.local.wrong;

import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Counts sideways moves over the whole climb. */
@Mistake(method = "sidewaysClimbing", cause = "sideways-count-not-reset")
public final class CountNeverResets extends LocalTextbook {
    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return new HillClimber<>(landscape, limit) {
            @Override
            protected int count(int sideways, double rise) {
                return rise < 0 ? sideways : sideways + 1;
            }
        }.search();
    }
}
