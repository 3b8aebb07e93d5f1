package org.pathmark.intake;

import static java.util.Objects.requireNonNull;

/** A submission cannot be run, or an assignment published. The message names the cause and the mend, for its author. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    public Rejection(String message) {
        super(message);
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
