package org.pathmark.builtin.informed.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.Schedule;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.SimulatedAnnealing;

/** Goes uphill three times in ten. */
@Mistake(method = "annealing", cause = "fixed-chance")
public final class FixedChance extends InformedTextbook {
    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random) {
            @Override
            protected double chance(double rise, double temperature) {
                return 0.3;
            }
        }.search();
    }
}
