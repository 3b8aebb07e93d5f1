package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Breadth-first search: always expand a shallowest open state. */
public interface BreadthFirst {
    /** Returns a path with the fewest steps, whatever they cost, or an empty Optional if there is none. */
    <S> Optional<List<S>> breadthFirst(Problem<S> problem);
}
