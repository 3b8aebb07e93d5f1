package staff;

import java.util.*;
import java.util.random.RandomGenerator;
import org.pathmark.api.*;

/** Takes the last of the best neighbours, and asks for them twice. */
public final class Plain extends Reference {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return climb(landscape, landscape.start());
    }

    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        List<S> ends = new ArrayList<>(List.of(hillClimbing(landscape)));
        while (ends.size() <= restarts) {
            ends.add(climb(landscape, landscape.randomState()));
        }
        return Collections.min(ends, Comparator.comparingDouble(landscape::energy));
    }

    private static <S> S climb(Landscape<S> landscape, S from) {
        double here = landscape.energy(from);
        if (landscape.neighbors(from).stream().noneMatch(next -> landscape.energy(next) < here)) {
            return from;
        }
        return climb(
                landscape,
                Collections.min(landscape.neighbors(from).reversed(), Comparator.comparingDouble(landscape::energy)));
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        S current = landscape.start();
        S best = current;
        for (int step = 0; step < schedule.steps(); step++) {
            S next = landscape.randomNeighbor(current);
            if (landscape.energy(next) - landscape.energy(current) <= schedule.temperature(step) * random.nextExponential()) {
                current = next;
                best = landscape.energy(next) < landscape.energy(best) ? next : best;
            }
        }
        return best;
    }
}
