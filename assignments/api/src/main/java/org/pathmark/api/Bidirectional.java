package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Breadth-first search from both ends at once. Every step costs 1. */
public interface Bidirectional {
    /** Returns a path with the fewest steps from the start to the goal, or an empty Optional if there is none. */
    <S> Optional<List<S>> bidirectional(Reversible<S> problem);
}
