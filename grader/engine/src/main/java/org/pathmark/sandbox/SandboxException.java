package org.pathmark.sandbox;

import java.io.IOException;

/** A sandbox could not be had. It is the grader's fault and never a submission's. */
public final class SandboxException extends IOException {
    private static final long serialVersionUID = 1;

    public SandboxException(String message) {
        super(message);
    }
}
