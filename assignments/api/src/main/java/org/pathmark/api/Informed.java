package org.pathmark.api;

/**
 * A heuristic for one domain.
 *
 * @param <S> the type of a state
 * @param <P> the type of a problem
 */
@FunctionalInterface
public interface Informed<S, P> {
    /** Estimates the cost from a state to a goal of the problem. It must be admissible and consistent. */
    double heuristic(S state, P problem);
}
