package org.pathmark.builtin.collect.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.maze.Errand;

/** Sound, but only counts the targets that are left. */
@Mistake(method = "heuristic")
public final class TargetsCounted extends CollectTextbook {
    @Override
    public double heuristic(Progress state, Errand errand) {
        return state.left().size();
    }
}
