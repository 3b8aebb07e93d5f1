package org.pathmark.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RUN;

import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.ReportRecord;

/** Records the course and the result of runs. */
public record Runs(Database database) {
    public static final String QUEUED = "QUEUED";
    public static final String RUNNING = "RUNNING";
    public static final String GRADED = "GRADED";
    public static final String REJECTED = "REJECTED";
    public static final String CANCELLED = "CANCELLED";
    public static final Condition PENDING = RUN.STATUS.in(QUEUED, RUNNING);

    /** A report's JSON. */
    public static final Field<String> JSON_BODY =
            REPORT.BODY.convertFrom(body -> new String(Gzip.inflate(body), UTF_8));

    /** How a run ended. */
    public record Result(
            String status,
            @Nullable Double score,
            @Nullable Double visibleScore,
            Feats feats,
            String failures,
            String report) {}

    /** What a run brings to leaderboards. */
    public record Feats(
            @Nullable Long expansions,
            @Nullable Double meanRatio,
            @Nullable Double tour) {}

    /** Says how far a run has come. This need not reach the disk. */
    public void advance(RunId run, String progress) {
        database.unsynced()
                .update(RUN)
                .set(RUN.PROGRESS, progress)
                .where(run.row(), RUN.STATUS.eq(RUNNING))
                .execute();
    }

    /** Marks a run as running, and tells whether it is still to be done in this lane. This need not reach the disk. */
    public boolean begin(RunId run, Lane lane) {
        database.requireRoom();
        return database.unsynced()
                        .update(RUN)
                        .set(RUN.STATUS, RUNNING)
                        .where(run.row(), PENDING, RUN.SLOW.eq(lane == Lane.SLOW))
                        .execute()
                > 0;
    }

    /** Puts a run back to be tried again. */
    public void putBack(RunId run) {
        database.unsynced()
                .update(RUN)
                .set(RUN.STATUS, QUEUED)
                .setNull(RUN.PROGRESS)
                .where(run.row(), PENDING)
                .execute();
    }

    /** Adds to the count of the grader's faults on a run, and returns it. */
    public int blame(RunId run, int faults) {
        return database.write(sql -> {
            sql.update(RUN)
                    .set(RUN.FAULTS, RUN.FAULTS.plus(faults))
                    .where(run.row(), PENDING)
                    .execute();
            return sql.fetchSingle(RUN, run.row()).getFaults();
        });
    }

    /** Records a run's result, and tells whether it did: a run has one result, and a cancelled run has none. */
    public boolean finish(RunId run, Result result) {
        byte[] body = Gzip.deflate(result.report().getBytes(UTF_8));
        return database.write(sql -> {
            int recorded = sql.update(RUN)
                    .set(RUN.STATUS, result.status())
                    .set(RUN.SCORE, result.score())
                    .set(RUN.VISIBLE_SCORE, result.visibleScore())
                    .set(RUN.EXPANSIONS, result.feats().expansions())
                    .set(RUN.MEAN_RATIO, result.feats().meanRatio())
                    .set(RUN.TOUR, result.feats().tour())
                    .setNull(RUN.PROGRESS)
                    .set(RUN.FINISHED_AT, database.now())
                    .where(run.row(), PENDING)
                    .execute();
            return recorded > 0
                    && sql.executeInsert(new ReportRecord(run.submission(), run.round(), result.failures(), body)) > 0;
        });
    }

    static Field<Integer> currentEdition(String course, String assignment) {
        return DSL.field(DSL.select(ASSIGNMENT.EDITION)
                .from(ASSIGNMENT)
                .where(ASSIGNMENT.COURSE_ID.eq(course), ASSIGNMENT.ID.eq(assignment)));
    }
}
