package org.pathmark.web.grade;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.RunId;
import org.pathmark.db.Submissions;
import org.pathmark.report.Status;

/**
 * An upload, with the result of one of its runs.
 *
 * @param trial whether its author was staff, trying a solution
 * @param score 0 unless it is graded
 * @param finishedAt when that run ended
 */
public record Sent(
        long id,
        long author,
        boolean trial,
        String fileName,
        Instant at,
        int round,
        int edition,
        Status status,
        double score,
        double visibleScore,
        @Nullable Instant finishedAt) {
    /** What {@link #of} needs, from a submission joined to one of its runs. */
    public static final List<Field<?>> FIELDS = List.of(
            SUBMISSION.ID,
            SUBMISSION.ACCOUNT_ID,
            SUBMISSION.ORIGIN,
            SUBMISSION.FILE_NAME,
            SUBMISSION.SUBMITTED_AT,
            RUN.ROUND,
            RUN.EDITION,
            RUN.STATUS,
            RUN.SCORE,
            RUN.VISIBLE_SCORE,
            RUN.FINISHED_AT);

    public static Sent of(org.jooq.Record row) {
        return new Sent(
                row.get(SUBMISSION.ID),
                row.get(SUBMISSION.ACCOUNT_ID),
                row.get(SUBMISSION.ORIGIN).equals(Submissions.Origin.TRIAL.name()),
                row.get(SUBMISSION.FILE_NAME),
                row.get(SUBMISSION.SUBMITTED_AT),
                row.get(RUN.ROUND),
                row.get(RUN.EDITION),
                Status.valueOf(row.get(RUN.STATUS)),
                requireNonNullElse(row.get(RUN.SCORE), 0.0),
                requireNonNullElse(row.get(RUN.VISIBLE_SCORE), 0.0),
                row.get(RUN.FINISHED_AT));
    }

    public RunId run() {
        return new RunId(id, round);
    }

    /** Tells whether it uses an attempt and late days, which a rejection or a fault gives back. */
    public boolean isCharged() {
        return !trial && (status == Status.GRADED || status.isPending());
    }

    Sent withoutHidden() {
        return new Sent(
                id, author, trial, fileName, at, round, edition, status, visibleScore, visibleScore, finishedAt);
    }
}
