package org.pathmark.api;

/**
 * An estimate of the cost that is still to pay.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface Heuristic<S> {
    /** Estimates the cost of the cheapest path from this state to a goal. */
    double estimate(S state);
}
