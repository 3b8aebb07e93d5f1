package org.pathmark.db;

import static org.pathmark.db.generated.Tables.LMS_COLUMN;
import static org.pathmark.db.generated.Tables.LMS_COURSE;
import static org.pathmark.db.generated.Tables.LMS_SCORE;

import java.time.Instant;
import org.jooq.Condition;
import org.jooq.impl.DSL;
import org.pathmark.db.generated.tables.records.LmsColumnRecord;
import org.pathmark.db.generated.tables.records.LmsCourseRecord;
import org.pathmark.db.generated.tables.records.LmsScoreRecord;

/** Writes a course's connection to an LMS, and what has been sent there. */
public record LmsCourses(Database database) {
    public static void connect(Edit edit, LmsCourseRecord link) {
        edit.sql().executeInsert(link);
        edit.log(null, null, "Connected to the LMS course " + link.getTitle());
    }

    public static void disconnect(Edit edit) {
        if (edit.sql()
                        .deleteFrom(LMS_COURSE)
                        .where(LMS_COURSE.COURSE_ID.eq(edit.course()))
                        .execute()
                > 0) {
            edit.log(null, null, "Disconnected from the LMS");
        }
    }

    /** Makes a column of the LMS take an assignment's grades from now on. */
    public static void useColumn(Edit edit, String assignment, String url) {
        Condition column = LMS_COLUMN.COURSE_ID.eq(edit.course()).and(LMS_COLUMN.URL.eq(url));
        if (!edit.sql().fetchExists(LMS_COLUMN, column, LMS_COLUMN.ASSIGNMENT_ID.eq(assignment))) {
            edit.sql().deleteFrom(LMS_COLUMN).where(column).execute();
            edit.sql()
                    .executeInsert(new LmsColumnRecord()
                            .with(LMS_COLUMN.COURSE_ID, edit.course())
                            .with(LMS_COLUMN.ASSIGNMENT_ID, assignment)
                            .with(LMS_COLUMN.URL, url));
            edit.log(assignment, null, "Grades now go to a column in the LMS");
        }
    }

    public static void useRoster(Edit edit, String url) {
        edit.sql()
                .update(LMS_COURSE)
                .set(LMS_COURSE.MEMBERS_URL, url)
                .where(LMS_COURSE.COURSE_ID.eq(edit.course()))
                .execute();
    }

    /** Makes every delivery that failed due now. */
    public static void retry(Edit edit) {
        edit.sql()
                .update(LMS_SCORE)
                .set(LMS_SCORE.RETRY_AT, Instant.now())
                .where(LMS_SCORE.FAILURES.gt(0), ofCourse(edit.course()))
                .execute();
    }

    /** Stops sending to the columns that deliveries fail in, until their links are opened again. */
    public static void forgetFailing(Edit edit) {
        edit.sql()
                .deleteFrom(LMS_COLUMN)
                .where(
                        LMS_COLUMN.COURSE_ID.eq(edit.course()),
                        LMS_COLUMN.ID.in(
                                DSL.select(LMS_SCORE.COLUMN_ID).from(LMS_SCORE).where(LMS_SCORE.FAILURES.gt(0))))
                .execute();
        edit.log(null, null, "Stopped sending grades to the LMS's failing columns");
    }

    public static Condition ofCourse(String course) {
        return LMS_SCORE.COLUMN_ID.in(
                DSL.select(LMS_COLUMN.ID).from(LMS_COLUMN).where(LMS_COLUMN.COURSE_ID.eq(course)));
    }

    public void record(LmsScoreRecord score) {
        score.changed(true);
        database.write(sql -> sql.insertInto(LMS_SCORE)
                .set(score)
                .onDuplicateKeyUpdate()
                .set(score)
                .execute());
    }
}
