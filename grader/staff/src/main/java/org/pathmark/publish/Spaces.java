package org.pathmark.publish;

import java.util.IdentityHashMap;
import org.pathmark.api.Problem;

/** Lists each problem once, so that all of its cases share one graph in the key. */
final class Spaces {
    private final IdentityHashMap<Problem<?>, Space<?>> listed = new IdentityHashMap<>();

    @SuppressWarnings("unchecked") // A problem is only ever mapped to a space of its own states.
    <S> Space<S> of(Problem<S> problem) {
        return (Space<S>) listed.computeIfAbsent(problem, Space::of);
    }
}
