package org.pathmark.family.heuristic.run;

import org.pathmark.wire.Evidence;

/** A heuristic's values, in the order they were asked for. There are none if it went over its budget of calls. */
public record Estimates(double[] values, double[] again, ViolationSearchResult violation, CallCounts calls)
        implements Evidence {
    public Estimates(double[] values, double[] again, ViolationSearchResult violation) {
        this(values, again, violation, CallCounts.NONE);
    }
}
