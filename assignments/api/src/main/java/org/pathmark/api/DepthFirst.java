package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/** Depth-first search: always go on from the newest state that has somewhere left to go. */
public interface DepthFirst {
    /** Returns any path from the start to a goal, or an empty Optional if there is none. */
    <S> Optional<List<S>> depthFirst(Problem<S> problem);
}
