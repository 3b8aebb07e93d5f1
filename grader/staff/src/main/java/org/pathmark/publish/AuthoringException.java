package org.pathmark.publish;

/** A mistake in an assignment, described for its author. */
final class AuthoringException extends RuntimeException {
    private static final long serialVersionUID = 1;

    AuthoringException(String message) {
        super(message);
    }
}
