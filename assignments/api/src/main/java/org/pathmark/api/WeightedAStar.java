package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Weighted A*: always expand an open state with the least g + weight × h. */
public interface WeightedAStar {
    /** Returns a path that costs at most {@code weight} times the cheapest, or an empty Optional if there is none. */
    <S> Optional<List<S>> weightedAStar(Problem<S> problem, Heuristic<S> heuristic, double weight);
}
