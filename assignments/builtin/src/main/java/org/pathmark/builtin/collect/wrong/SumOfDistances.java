package org.pathmark.builtin.collect.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Relaxations;
import org.pathmark.maze.Errand;

/** Adds the way to every target. */
@Mistake(
        method = "heuristic",
        cause = "distances-added",
        hint = "The distances to all the targets are added, but one step can bring several of them nearer.")
public final class SumOfDistances extends CollectTextbook {
    @Override
    public double heuristic(Progress state, Errand errand) {
        return state.left().stream()
                .mapToDouble(target -> Relaxations.manhattan(target, state.cell()))
                .sum();
    }
}
