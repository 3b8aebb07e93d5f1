package org.pathmark.builtin.informed.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.Schedule;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.SimulatedAnnealing;

/** Rounds Δ / T down. */
@Mistake(method = "annealing", cause = "integer-ratio")
public final class IntegerRatio extends InformedTextbook {
    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random) {
            @Override
            protected double chance(double rise, double temperature) {
                return Math.exp(-(int) (rise / temperature));
            }
        }.search();
    }
}
