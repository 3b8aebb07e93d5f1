package org.pathmark.wire;

import java.util.List;

/** What the runner saw a submission do in one trial. */
public sealed interface Evidence {
    /** A heuristic's values, in the order they were asked for. */
    record Estimates(double[] values, double[] again) implements Evidence {}

    /** One search for each query. */
    record Searches(List<Search> searches) implements Evidence {}

    /** One walk for each run. */
    record Walks(List<Walk> walks) implements Evidence {}
}
