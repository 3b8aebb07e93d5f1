package org.pathmark.builtin.informed.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.Schedule;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.SimulatedAnnealing;

/** Returns the state where the walk ends. */
@Mistake(method = "annealing", cause = "returns-last-state")
public final class ReturnsLastState extends InformedTextbook {
    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random) {
            @Override
            protected boolean isNewBest() {
                return true;
            }
        }.search();
    }
}
