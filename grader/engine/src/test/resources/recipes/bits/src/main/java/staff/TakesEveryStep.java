package staff;

import java.util.random.RandomGenerator;
import org.pathmark.api.*;
import org.pathmark.authoring.Mistake;
import org.pathmark.textbook.SimulatedAnnealing;

@Mistake(method = "annealing")
public final class TakesEveryStep extends Reference {
    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random) {
            @Override
            protected double chance(double rise, double temperature) {
                return 1;
            }
        }.search();
    }
}
