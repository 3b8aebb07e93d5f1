package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Depth-limited search with the limits 0, 1, 2 and so on. */
public interface IterativeDeepening {
    /** Returns a path with the fewest steps, whatever they cost, or an empty Optional if there is none. */
    <S> Optional<List<S>> iterativeDeepening(Problem<S> problem);
}
