package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** A* search: always expand an open state with the least g + h. */
public interface AStar {
    /** Returns a cheapest path from the start to a goal, both included, or an empty Optional if there is none. */
    <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic);
}
