package org.pathmark.api;

import java.util.List;

/**
 * A search problem: where to start, where to stop, and the steps between.
 *
 * <p>States are values. Compare them with {@code equals}, never with {@code ==}.
 *
 * @param <S> the type of a state
 */
public interface Problem<S> {
    /** Returns the state that a search starts from. */
    S start();

    /** Tells whether a search may stop at this state. */
    boolean isGoal(S state);

    /** Returns the steps out of a state, in a fresh list that you may change. One call is one expansion. */
    List<Step<S>> successors(S state);
}
