package org.pathmark.build;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pathmark.api.Problem;

/** Lists each problem once, so that all of its cases share one graph in the key. */
public final class Spaces {
    private final Map<Problem<?>, Optional<? extends Space<?>>> listed = new HashMap<>();
    private final Map<Object, Object> derived = new HashMap<>();

    /** Returns a problem's states, unless they are too many. */
    @SuppressWarnings("unchecked") // A problem is only ever mapped to a space of its own states.
    public <S> Optional<Space<S>> find(Problem<S> problem) {
        return (Optional<Space<S>>) listed.computeIfAbsent(problem, fresh -> Space.list(problem));
    }

    /** Returns what stands in for the listing of something, and makes it only once. */
    public <T> T derive(Object source, Class<T> type, Supplier<T> maker) {
        return type.cast(derived.computeIfAbsent(source, _ -> maker.get()));
    }

    public <S> Space<S> of(Problem<S> problem) {
        return find(problem).orElseThrow(() -> Space.tooLarge(problem));
    }
}
