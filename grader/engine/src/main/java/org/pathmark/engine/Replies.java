package org.pathmark.engine;

import java.util.EnumSet;
import org.jspecify.annotations.Nullable;
import org.pathmark.judge.Outcome;
import org.pathmark.report.Verdict;
import org.pathmark.wire.Reply;

/** Reads what a runner's reply says of its trial and of its sandbox. */
final class Replies {
    private Replies() {}

    static boolean isFatal(Reply reply) {
        return reply instanceof Reply.Aborted aborted
                ? EnumSet.of(
                                Reply.Cause.OUT_OF_MEMORY,
                                Reply.Cause.TOO_MANY_THREADS,
                                Reply.Cause.EXITED,
                                Reply.Cause.STOPPED)
                        .contains(aborted.cause())
                : !(reply instanceof Reply.Finished);
    }

    static boolean isCluttered(Reply reply) {
        return reply instanceof Reply.Finished finished ? finished.cluttered() : ((Reply.Aborted) reply).cluttered();
    }

    static Outcome.Lost timeout(@Nullable Reply reply, String message) {
        return reply instanceof Reply.Aborted aborted
                ? Outcome.Lost.at(Verdict.TIMEOUT, message, aborted)
                : new Outcome.Lost(Verdict.TIMEOUT, message);
    }

    /** Explains a reply that is not the one that was asked for, or the lack of one. */
    static Outcome.Lost loss(@Nullable Reply reply, boolean malformed) {
        if (reply instanceof Reply.Aborted aborted) {
            return Outcome.Lost.of(aborted);
        }
        return reply == null && !malformed
                ? new Outcome.Lost(
                        Verdict.CRASHED,
                        "The Java virtual machine ended without a word. Runtime.halt does that, and so does using up the memory outside the heap.")
                : Outcome.Lost.malformed();
    }
}
