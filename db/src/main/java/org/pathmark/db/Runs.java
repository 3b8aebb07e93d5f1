package org.pathmark.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RUN;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jooq.Condition;
import org.jooq.Converter;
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

    /** Joins a run to its report, which it has once it is finished. */
    public static final Condition REPORTED =
            REPORT.SUBMISSION_ID.eq(RUN.SUBMISSION_ID).and(REPORT.ROUND.eq(RUN.ROUND));

    /** A report's JSON. */
    public static final Field<String> JSON_BODY =
            REPORT.BODY.convertFrom(Converter.fromNullable(byte[].class, String.class, Runs::inflate)::from);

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

    /** Marks a run as running, and tells whether it is still to be done. This need not reach the disk. */
    public boolean begin(RunId run) {
        return database.unsynced()
                        .update(RUN)
                        .set(RUN.STATUS, RUNNING)
                        .where(run.row(), PENDING)
                        .execute()
                > 0;
    }

    /** Records a run's result, and tells whether it did: a run has one result, and a cancelled run has none. */
    public boolean finish(RunId run, Result result) {
        byte[] body = deflate(result.report());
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
                    .where(run.row(), RUN.STATUS.eq(RUNNING))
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

    private static byte[] deflate(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String inflate(byte[] body) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
