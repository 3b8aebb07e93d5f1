package org.pathmark.report;

import java.util.Locale;

/** How one case ended. */
public enum Verdict {
    PASSED,
    FAILED,
    TIMEOUT,
    OUT_OF_MEMORY,
    CRASHED,
    NOT_IMPLEMENTED,
    SKIPPED;

    /** Returns the name used in JSON and on pages. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
