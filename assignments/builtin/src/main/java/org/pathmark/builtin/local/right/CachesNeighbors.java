package org.pathmark.builtin.local.right;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pathmark.api.Landscape;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Asks for each state's neighbours only once, so that some of its moves cannot be seen. */
public final class CachesNeighbors extends LocalTextbook {
    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return climber(landscape, limit).search();
    }

    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        return climber(landscape, 0).searchWithRestarts(restarts);
    }

    private static <S> HillClimber<S> climber(Landscape<S> landscape, int limit) {
        Map<S, List<S>> known = new HashMap<>();
        return new HillClimber<>(landscape, limit) {
            @Override
            protected List<S> around(S state) {
                List<S> neighbors = known.computeIfAbsent(state, landscape::neighbors);
                Collections.rotate(neighbors, 1);
                return neighbors;
            }
        };
    }
}
