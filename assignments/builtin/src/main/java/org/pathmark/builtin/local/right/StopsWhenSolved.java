package org.pathmark.builtin.local.right;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pathmark.api.Landscape;
import org.pathmark.builtin.local.LocalTextbook;

/** Breaks ties at random, stops at energy 0, never returns to a state, and draws all of its restarts first. */
public final class StopsWhenSolved extends LocalTextbook {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return climb(landscape, landscape.start(), 0);
    }

    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return climb(landscape, landscape.start(), limit);
    }

    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        List<S> starts = Stream.concat(
                        Stream.generate(landscape::randomState).limit(restarts), Stream.of(landscape.start()))
                .toList();
        return starts.stream()
                .map(start -> climb(landscape, start, 0))
                .min(Comparator.comparingDouble(landscape::energy))
                .orElseThrow();
    }

    private static <S> S climb(Landscape<S> landscape, S start, int limit) {
        Set<S> visited = new HashSet<>();
        S current = start;
        int left = limit;
        while (landscape.energy(current) > 0 && visited.add(current)) {
            List<S> around = landscape.neighbors(current);
            around.removeAll(visited);
            Collections.shuffle(around);
            around.sort(Comparator.comparingDouble(landscape::energy));
            double gain = around.isEmpty() ? -1 : landscape.energy(current) - landscape.energy(around.get(0));
            left = gain > 0 ? limit : left - 1;
            current = gain >= 0 && left >= 0 ? around.get(0) : current;
        }
        return current;
    }
}
