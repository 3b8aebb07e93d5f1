package org.pathmark.api;

import java.util.concurrent.atomic.LongAdder;

/**
 * Counts the calls of {@code successors}, for heuristics that have a budget of them. There is one count for all problems
 * and threads, since a heuristic can make its own of either, and it only rises.
 */
public final class SuccessorCalls {
    private static final LongAdder CALLS = new LongAdder();

    private SuccessorCalls() {}

    /** Counts one call. A problem does this each time that it lists a state's moves. */
    public static void count() {
        CALLS.increment();
    }

    /** Returns how many calls have been counted in this JVM. */
    public static long total() {
        return CALLS.sum();
    }
}
