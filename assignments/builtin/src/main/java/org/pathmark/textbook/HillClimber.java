package org.pathmark.textbook;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pathmark.api.Landscape;

/** Steepest descent, with up to some number of sideways moves in a row, and with restarts. */
public class HillClimber<S> {
    protected final Landscape<S> landscape;
    private final int limit;

    public HillClimber(Landscape<S> landscape, int limit) {
        this.landscape = landscape;
        this.limit = limit;
    }

    public S search() {
        return climb(landscape.start());
    }

    public S searchWithRestarts(int restarts) {
        S best = search();
        for (int restart = 0; restart < restarts; restart++) {
            best = better(best, climb(freshStart()));
        }
        return best;
    }

    private S climb(S start) {
        S current = start;
        int sideways = 0;
        while (true) {
            S next = choose(around(current), current);
            double rise = landscape.energy(next) - landscape.energy(current);
            if (!takes(rise, sideways < limit)) {
                return current;
            }
            sideways = count(sideways, rise);
            current = next;
        }
    }

    protected List<S> around(S state) {
        return landscape.neighbors(state);
    }

    protected S choose(List<S> neighbors, S current) {
        return Collections.min(neighbors, Comparator.comparingDouble(landscape::energy));
    }

    protected boolean takes(double rise, boolean maySidestep) {
        return rise < 0 || (rise == 0 && maySidestep);
    }

    protected int count(int sideways, double rise) {
        return rise < 0 ? 0 : sideways + 1;
    }

    protected S freshStart() {
        return landscape.randomState();
    }

    protected S better(S best, S latest) {
        return landscape.energy(latest) < landscape.energy(best) ? latest : best;
    }
}
