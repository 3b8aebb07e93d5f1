package org.pathmark.builtin.collect;

import org.pathmark.api.Problem;
import org.pathmark.maze.Cell;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Located;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements CollectAll<Starter.State> {
    /** Add whatever else a state has to remember. */
    public record State(Cell cell) implements Located {}

    @Override
    public Problem<State> problem(Errand errand) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double heuristic(State state, Errand errand) {
        throw new UnsupportedOperationException();
    }
}
