package org.pathmark.textbook;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.Schedule;

/** Simulated annealing as in the textbook. */
public class SimulatedAnnealing<S> {
    protected final Landscape<S> landscape;
    protected final Schedule schedule;
    protected final RandomGenerator random;
    protected S current;
    protected S best;

    public SimulatedAnnealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        this.landscape = landscape;
        this.schedule = schedule;
        this.random = random;
        current = landscape.start();
        best = current;
    }

    public S search() {
        for (int step = 0; continues(step); step++) {
            S next = landscape.randomNeighbor(current);
            if (accepts(rise(next), schedule.temperature(step))) {
                current = next;
                if (isNewBest()) {
                    best = current;
                }
            }
        }
        return best;
    }

    protected boolean continues(int step) {
        return step < schedule.steps();
    }

    protected double rise(S next) {
        return landscape.energy(next) - landscape.energy(current);
    }

    protected boolean accepts(double rise, double temperature) {
        return rise <= 0 || random.nextDouble() < chance(rise, temperature);
    }

    protected double chance(double rise, double temperature) {
        return StrictMath.exp(-rise / temperature);
    }

    protected boolean isNewBest() {
        return landscape.energy(current) < landscape.energy(best);
    }
}
