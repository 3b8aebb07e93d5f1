package org.pathmark.builtin.informed.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.Schedule;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.SimulatedAnnealing;

/** Goes on until the energy is 0. */
@Mistake(method = "annealing", cause = "loops-until-solved")
public final class LoopsUntilSolved extends InformedTextbook {
    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random) {
            @Override
            protected boolean continues(int step) {
                return landscape.energy(current) > 0;
            }
        }.search();
    }
}
