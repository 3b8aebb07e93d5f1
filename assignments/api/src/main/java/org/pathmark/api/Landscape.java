package org.pathmark.api;

import java.util.List;

/**
 * An optimization problem: states, their neighbours, and an energy to make as low as possible.
 *
 * @param <S> the type of a state
 */
public interface Landscape<S> {
    /** Returns the state that a search starts from. */
    S start();

    /** Proposes one neighbour of a state, at random. */
    S randomNeighbor(S state);

    /** Returns every neighbour of a state, in a fresh list that you may change. */
    List<S> neighbors(S state);

    /** Draws a state from the whole landscape. */
    S randomState();

    /** Returns the energy of a state. Lower is better. */
    double energy(S state);
}
