package org.pathmark.builtin.informed.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.Schedule;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.SimulatedAnnealing;

/** Looks for the best only among the states that it moved to. */
@Mistake(method = "annealing", cause = "start-never-best")
public final class ForgetsTheStart extends InformedTextbook {
    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random) {
            @Override
            protected boolean isNewBest() {
                return best.equals(landscape.start()) || super.isNewBest();
            }
        }.search();
    }
}
