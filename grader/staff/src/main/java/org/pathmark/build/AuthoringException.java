package org.pathmark.build;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A mistake in an assignment, described for its author. One that has a cause is an exception, with its place. */
public final class AuthoringException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String place;

    public AuthoringException(String message) {
        this(message, "", null);
    }

    private AuthoringException(@Nullable String message, String place, @Nullable Throwable cause) {
        super(message, cause);
        this.place = place;
    }

    /** Does some work on an instance, so that any failure names it. */
    public static <T> T inInstance(String name, Supplier<T> work) {
        return within("instance \"" + name + "\"", work);
    }

    static <T> T within(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            throw placed(place, e);
        }
    }

    static AuthoringException placed(String place, Throwable thrown) {
        return thrown instanceof AuthoringException inner
                ? new AuthoringException(inner.getMessage(), ", " + place + inner.place, inner.getCause())
                : new AuthoringException(thrown.toString(), ", " + place, thrown);
    }

    /** Returns where in the outline it happened, from the outside in, each after a comma. */
    String place() {
        return place;
    }
}
