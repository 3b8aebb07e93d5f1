package org.pathmark.wire;

import java.util.List;

/** A message to the runner. */
public sealed interface Request {
    /** Reads trials' inputs ahead of time, on nobody's clock. It is answered by {@link Reply.Ready}. */
    record Prepare(List<Trial> trials) implements Request {}

    /** Hands over the submission, and runs none of it yet. It is answered by {@link Reply.Ready}. */
    record Load(Program program) implements Request {}

    /** Runs one trial; {@code round} counts the reruns before it. */
    record Run(Trial trial, int round) implements Request {}
}
