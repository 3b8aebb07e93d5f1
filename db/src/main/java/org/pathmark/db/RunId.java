package org.pathmark.db;

import static org.pathmark.db.generated.Tables.RUN;

import org.jooq.Condition;

/** Names one grading of a submission. Round 0 is the first, and each rerun is the next. */
public record RunId(long submission, int round) {
    public static RunId parse(String text) {
        int slash = text.indexOf('/');
        return new RunId(Long.parseLong(text.substring(0, slash)), Integer.parseInt(text.substring(slash + 1)));
    }

    /** Returns the condition that picks this run's row. */
    public Condition row() {
        return RUN.SUBMISSION_ID.eq(submission).and(RUN.ROUND.eq(round));
    }

    @Override
    public String toString() {
        return submission + "/" + round;
    }
}
