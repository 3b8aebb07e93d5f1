package org.pathmark.api;

/**
 * One move out of a state.
 *
 * @param state where the move leads
 * @param cost what it costs; positive, and often not a whole number
 * @param <S> the type of a state
 */
public record Step<S>(S state, double cost) {}
