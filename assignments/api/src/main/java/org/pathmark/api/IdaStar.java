package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Iterative-deepening A*: depth-first search within a bound on g + h, which rises to the least value that passed it. */
public interface IdaStar {
    /** Returns a cheapest path from the start to a goal, or an empty Optional if there is none. */
    <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic);
}
