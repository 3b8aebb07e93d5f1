package org.pathmark.builtin.collect.wrong;

import java.util.Collections;
import java.util.Comparator;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Relaxations;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Errand;

/** Uses the length of a tour that always goes to the nearest target. */
@Mistake(
        method = "heuristic",
        cause = "tour-as-estimate",
        hint = "This is the length of a tour that always goes to the nearest target. Another order can be shorter.")
public final class NearestNeighbourTour extends CollectTextbook {
    @Override
    public double heuristic(Progress state, Errand errand) {
        if (state.left().isEmpty()) {
            return 0;
        }
        Cell nearest = Collections.min(
                state.left(), Comparator.comparingDouble(target -> Relaxations.manhattan(target, state.cell())));
        return Relaxations.manhattan(nearest, state.cell()) + heuristic(state.onto(nearest), errand);
    }
}
