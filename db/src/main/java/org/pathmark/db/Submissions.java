package org.pathmark.db;

import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Stores submissions and their runs. Each run is queued in the transaction that makes it, so none is ever lost. */
public final class Submissions {
    private static final String QUEUED = "QUEUED";
    private static final String RUNNING = "RUNNING";
    private static final String GRADED = "GRADED";

    /** An upload on its way in. */
    public record Arrival(
            String course, String assignment, int edition, long account, String fileName, byte[] content) {}

    /** How a run ended. */
    public record Result(
            String status, @Nullable Double score, @Nullable Double visibleScore, String report) {}

    private final Database database;
    private final JobQueue queue;
    private final Clock clock;

    public Submissions(Database database, JobQueue queue, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.clock = clock;
    }

    /** Returns the new submission's id, once it and its job are on disk. */
    public long accept(Arrival arrival) {
        Instant now = clock.instant();
        String hash = Contents.store(database, arrival.content());
        long id = database.write(sql -> {
            long submission = sql.insertInto(SUBMISSION)
                    .set(SUBMISSION.COURSE_ID, arrival.course())
                    .set(SUBMISSION.ASSIGNMENT_ID, arrival.assignment())
                    .set(SUBMISSION.EDITION, arrival.edition())
                    .set(SUBMISSION.ACCOUNT_ID, arrival.account())
                    .set(SUBMISSION.FILE_NAME, arrival.fileName())
                    .set(SUBMISSION.CONTENT_HASH, hash)
                    .set(SUBMISSION.SUBMITTED_AT, now)
                    .set(SUBMISSION.ROUND, 0)
                    .returningResult(SUBMISSION.ID)
                    .fetchSingle()
                    .value1();
            enqueue(sql, new RunId(submission, 0), arrival.account());
            return submission;
        });
        queue.wake();
        return id;
    }

    /** Queues another run, unless one is already waiting or under way. Tells whether it did. */
    public boolean rerun(long submission, long requester) {
        boolean queued = database.write(sql -> {
            sql.select(SUBMISSION.ID)
                    .from(SUBMISSION)
                    .where(SUBMISSION.ID.eq(submission))
                    .forUpdate()
                    .fetchSingle();
            List<String> statuses = sql.select(RUN.STATUS)
                    .from(RUN)
                    .where(RUN.SUBMISSION_ID.eq(submission))
                    .fetch(RUN.STATUS);
            if (statuses.contains(QUEUED) || statuses.contains(RUNNING)) {
                return false;
            }
            enqueue(sql, new RunId(submission, statuses.size()), requester);
            return true;
        });
        queue.wake();
        return queued;
    }

    /** Marks a run as running, and tells whether it is still to be done. This need not reach the disk. */
    public boolean begin(RunId run) {
        return database.unsynced()
                        .update(RUN)
                        .set(RUN.STATUS, RUNNING)
                        .where(run.row(), RUN.STATUS.in(QUEUED, RUNNING))
                        .execute()
                > 0;
    }

    /** Records a run's result, once. It becomes the submission's report, unless it would replace a score with none. */
    public boolean finish(RunId run, Result result) {
        return database.write(sql -> {
            int recorded = sql.update(RUN)
                    .set(RUN.STATUS, result.status())
                    .set(RUN.SCORE, result.score())
                    .set(RUN.VISIBLE_SCORE, result.visibleScore())
                    .set(RUN.REPORT, result.report())
                    .where(run.row(), RUN.STATUS.eq(RUNNING))
                    .execute();
            if (recorded > 0
                    && (result.status().equals(GRADED)
                            || !sql.fetchExists(RUN, RUN.SUBMISSION_ID.eq(run.submission()), RUN.STATUS.eq(GRADED)))) {
                sql.update(SUBMISSION)
                        .set(SUBMISSION.ROUND, run.round())
                        .where(SUBMISSION.ID.eq(run.submission()))
                        .execute();
            }
            return recorded > 0;
        });
    }

    private void enqueue(DSLContext sql, RunId run, long requester) {
        sql.insertInto(RUN)
                .set(RUN.SUBMISSION_ID, run.submission())
                .set(RUN.ROUND, run.round())
                .set(RUN.REQUESTED_BY, requester)
                .set(RUN.REQUESTED_AT, clock.instant())
                .set(RUN.STATUS, QUEUED)
                .execute();
        queue.add(sql, run);
    }
}
