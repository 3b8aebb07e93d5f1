package org.pathmark.course.grade;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.RunId;
import org.pathmark.db.RunStatus;
import org.pathmark.db.Submissions;
import org.pathmark.report.Status;

/**
 * An upload, with the result of one of its runs.
 *
 * @param trial whether its author was staff, trying a solution
 * @param offered whether its author was asked to take it or withdraw it
 */
public record SubmissionSummary(
        long id,
        long author,
        boolean trial,
        String fileName,
        Instant at,
        Submissions.Timing timing,
        boolean offered,
        Result result)
        implements Arrival {
    /** What {@link #of} needs, from a submission joined to one of its runs. */
    public static final List<Field<?>> FIELDS = List.of(
            SUBMISSION.ID,
            SUBMISSION.ACCOUNT_ID,
            SUBMISSION.ORIGIN,
            SUBMISSION.FILE_NAME,
            SUBMISSION.SUBMITTED_AT,
            SUBMISSION.TIMING,
            SUBMISSION.STATE,
            RUN.ROUND,
            RUN.EDITION,
            RUN.STATUS,
            RUN.SCORE,
            RUN.MAX_SCORE,
            RUN.VISIBLE_DONE,
            RUN.VISIBLE_SCORE,
            RUN.VISIBLE_MAX_SCORE,
            RUN.FINISHED_AT);

    /**
     * A score, which is 0 unless the run is graded.
     *
     * @param outOf null where it is the version's
     */
    public record Score(double points, @Nullable Double outOf) {
        static final Score NONE = new Score(0, null);
    }

    /**
     * How far one run has come.
     *
     * @param visibleDone whether the visible cases are done, whatever becomes of the hidden ones
     */
    public record Result(
            int round,
            int version,
            Status status,
            Score whole,
            boolean visibleDone,
            Score visible,
            @Nullable Instant finishedAt) {}

    public static SubmissionSummary of(org.jooq.Record row) {
        return new SubmissionSummary(
                row.get(SUBMISSION.ID),
                row.get(SUBMISSION.ACCOUNT_ID),
                row.get(SUBMISSION.ORIGIN).equals(Submissions.Origin.TRIAL.name()),
                row.get(SUBMISSION.FILE_NAME),
                row.get(SUBMISSION.SUBMITTED_AT),
                Submissions.Timing.valueOf(row.get(SUBMISSION.TIMING)),
                row.get(SUBMISSION.STATE).equals(Submissions.State.OFFERED.name()),
                new Result(
                        row.get(RUN.ROUND),
                        row.get(RUN.EDITION),
                        RunStatuses.toShow(RunStatus.valueOf(row.get(RUN.STATUS))),
                        new Score(requireNonNullElse(row.get(RUN.SCORE), 0.0), row.get(RUN.MAX_SCORE)),
                        row.get(RUN.VISIBLE_DONE),
                        new Score(requireNonNullElse(row.get(RUN.VISIBLE_SCORE), 0.0), row.get(RUN.VISIBLE_MAX_SCORE)),
                        row.get(RUN.FINISHED_AT)));
    }

    public int round() {
        return result.round();
    }

    public int version() {
        return result.version();
    }

    public Status status() {
        return result.status();
    }

    public double score() {
        return result.whole().points();
    }

    public RunId run() {
        return new RunId(id, round());
    }

    /** Tells whether it uses an attempt and late days, which a rejection or a fault gives back. */
    public boolean isCharged() {
        return !trial && (status() == Status.GRADED || status().isPending());
    }

    /** Tells whether it waits for its author to take it or withdraw it. */
    public boolean isUndecided() {
        return offered && status() == Status.QUEUED && !result.visibleDone();
    }

    /** Tells whether it came in an LMS download, and so may be a draft of what the student sent here. */
    boolean isBroughtIn() {
        return timing != Submissions.Timing.EXACT;
    }

    public SubmissionSummary timed(Submissions.Timing how, Instant when) {
        return new SubmissionSummary(id, author, trial, fileName, when, how, offered, result);
    }

    /** Gives a file that has no time of its own the one that follows from the class's due time. */
    SubmissionSummary timedBy(@Nullable Instant due) {
        return isBroughtIn() ? timed(timing, timing.timeOf(at, due)) : this;
    }

    SubmissionSummary withoutHidden() {
        return new SubmissionSummary(
                id,
                author,
                trial,
                fileName,
                at,
                timing,
                offered,
                new Result(
                        round(),
                        version(),
                        result.visibleDone() ? Status.GRADED : status(),
                        result.visible(),
                        result.visibleDone(),
                        result.visible(),
                        null));
    }
}
