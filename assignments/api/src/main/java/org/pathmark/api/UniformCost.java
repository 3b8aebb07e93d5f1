package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Uniform-cost search: always expand an open state with the least g. */
public interface UniformCost {
    /** Returns a cheapest path from the start to a goal, or an empty Optional if there is none. */
    <S> Optional<List<S>> uniformCost(Problem<S> problem);
}
