package org.pathmark.api;

import java.util.List;
import java.util.Optional;

/**
 * The result of a depth-limited search: a path, a cutoff or a failure.
 *
 * @param <S> the type of a state
 */
public final class Limited<S> {
    private final Optional<List<S>> path;
    private final boolean cutoff;

    private Limited(Optional<List<S>> path, boolean cutoff) {
        this.path = path;
        this.cutoff = cutoff;
    }

    /** Says that this path leads from the start to a goal. */
    public static <S> Limited<S> found(List<S> path) {
        return new Limited<>(Optional.of(path), false);
    }

    /** Says that no goal is within the limit, but that a higher limit might reach one. */
    public static <S> Limited<S> cutoff() {
        return new Limited<>(Optional.empty(), true);
    }

    /** Says that no goal can be reached at any depth. */
    public static <S> Limited<S> failure() {
        return new Limited<>(Optional.empty(), false);
    }

    /** Returns the path, if one was found. */
    public Optional<List<S>> path() {
        return path;
    }

    /** Tells whether the search was cut off by its limit. */
    public boolean isCutoff() {
        return cutoff;
    }

    @Override
    public String toString() {
        return path.isPresent() ? path.get().toString() : cutoff ? "cutoff" : "failure";
    }
}
