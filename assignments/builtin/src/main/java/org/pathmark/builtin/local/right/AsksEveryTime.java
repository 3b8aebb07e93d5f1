package org.pathmark.builtin.local.right;

import org.pathmark.api.Landscape;
import org.pathmark.builtin.local.LocalTextbook;

/** Recursive climbs that ask for the neighbours twice and take the last of equals, and that return the first best. */
public final class AsksEveryTime extends LocalTextbook {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return sidewaysClimbing(landscape, 0);
    }

    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return climb(landscape, landscape.start(), limit, limit);
    }

    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        S best = hillClimbing(landscape);
        for (int tries = 0; tries < restarts && landscape.energy(best) > 0; tries++) {
            S found = climb(landscape, landscape.randomState(), 3, 3);
            best = landscape.energy(found) <= landscape.energy(best) ? found : best;
        }
        return best;
    }

    private static <S> S climb(Landscape<S> landscape, S state, int left, int limit) {
        double lowest = landscape.neighbors(state).stream()
                .mapToDouble(landscape::energy)
                .min()
                .orElseThrow();
        double here = landscape.energy(state);
        if (lowest > here || (lowest == here && left == 0)) {
            return state;
        }
        S next = landscape.neighbors(state).stream()
                .filter(other -> landscape.energy(other) == lowest)
                .reduce((one, other) -> other)
                .orElseThrow();
        S end = climb(landscape, next, lowest < here ? limit : left - 1, limit);
        return landscape.energy(end) < here ? end : state;
    }
}
