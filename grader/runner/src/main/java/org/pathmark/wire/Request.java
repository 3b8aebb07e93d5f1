package org.pathmark.wire;

import java.util.List;

/** A message to the runner. */
public sealed interface Request {
    /**
     * Comes first, and is answered by {@link Reply.Ready}.
     *
     * @param domain the assignment's own public classes
     * @param trials any whose inputs are to be read ahead of time, on nobody's clock
     */
    record Prepare(List<Entry> domain, List<Trial> trials) implements Request {}

    /** Hands over the submission, and runs none of it yet. It is answered by {@link Reply.Ready}. */
    record Load(Program program) implements Request {}

    /** Runs one trial; {@code round} counts the reruns before it. */
    record Run(Trial trial, int round) implements Request {}
}
