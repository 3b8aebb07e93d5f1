package org.pathmark.api;

import java.util.List;

/**
 * A problem with one goal, whose steps can be followed backwards.
 *
 * @param <S> the type of a state
 */
public interface Reversible<S> extends Problem<S> {
    /** Returns the goal. */
    S goal();

    /** Returns the states that have a step to this one, each with that step's cost, in a fresh list. */
    List<Step<S>> predecessors(S state);
}
