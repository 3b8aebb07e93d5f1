package org.pathmark.builtin.collect;

import org.pathmark.api.Problem;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class CollectTextbook implements CollectAll<Progress> {
    protected final Relaxations relaxations = new Relaxations();

    @Override
    public Problem<Progress> problem(Errand errand) {
        return new Round(errand);
    }

    @Override
    public double heuristic(Progress state, Errand errand) {
        return Relaxations.spanningTree(state, relaxations.stepsOn(errand.grid()));
    }
}
