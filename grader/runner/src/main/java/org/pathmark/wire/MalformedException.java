package org.pathmark.wire;

import java.io.IOException;

/** Bytes or evidence that no runner in working order would have sent. */
public final class MalformedException extends IOException {
    private static final long serialVersionUID = 1;

    public MalformedException(String message) {
        super(message);
    }

    MalformedException(String message, Throwable cause) {
        super(message, cause);
    }
}
