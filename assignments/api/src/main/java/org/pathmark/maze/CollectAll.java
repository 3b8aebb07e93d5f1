package org.pathmark.maze;

import org.pathmark.api.Informed;
import org.pathmark.api.Problem;

/**
 * The assignment {@code collect-all}: design the states of a problem, and a heuristic for them.
 *
 * @param <S> your own type of state, with {@code equals} and {@code hashCode}
 */
public interface CollectAll<S extends Located> extends Informed<S, Errand> {
    /** Returns the errand as a search problem, with one step for each step on the grid. */
    Problem<S> problem(Errand errand);
}
