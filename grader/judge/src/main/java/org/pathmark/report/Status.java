package org.pathmark.report;

import java.util.Locale;

/** How far a submission has come. */
public enum Status {
    QUEUED,
    RUNNING,
    GRADED,
    /** It could not be run, for a reason that the student can mend. */
    REJECTED,
    /** The grader failed. It says nothing about the submission. */
    ERROR;

    public boolean isPending() {
        return this == QUEUED || this == RUNNING;
    }

    /** Returns the name used in JSON and on pages. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
