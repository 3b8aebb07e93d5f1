package org.pathmark.builtin.local.wrong;

import java.util.List;
import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.local.LocalTextbook;
import org.pathmark.textbook.HillClimber;

/** Takes the first neighbour that is better. */
@Mistake(method = "hillClimbing", cause = "first-improvement")
public final class FirstBetterNeighbor extends LocalTextbook {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        return new HillClimber<>(landscape, 0) {
            @Override
            protected S choose(List<S> neighbors, S current) {
                return neighbors.stream()
                        .filter(next -> landscape.energy(next) < landscape.energy(current))
                        .findFirst()
                        .orElse(neighbors.get(0));
            }
        }.search();
    }
}
