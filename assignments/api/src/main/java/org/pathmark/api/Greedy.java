package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Greedy best-first search: always expand an open state with the least h. */
public interface Greedy {
    /** Returns any path from the start to a goal, or an empty Optional if there is none. */
    <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic);
}
