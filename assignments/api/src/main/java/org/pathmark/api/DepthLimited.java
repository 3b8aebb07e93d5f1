package org.pathmark.api;

/** Depth-first search that goes no more than a given number of steps from the start. */
public interface DepthLimited {
    /** Finds a path of at most {@code limit} steps if there is one, and otherwise says whether the limit was the cause. */
    <S> Limited<S> depthLimited(Problem<S> problem, int limit);
}
