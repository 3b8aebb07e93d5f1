package org.pathmark.db;

import static org.pathmark.db.generated.Tables.AUDIT;
import static org.pathmark.db.generated.Tables.COURSE;

import java.time.Instant;
import java.time.ZoneId;
import org.jooq.DSLContext;
import org.jooq.UpdatableRecord;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AuditRecord;

/** One transaction in which someone changes a course. What it does is logged in that same transaction. */
public record Edit(DSLContext sql, String course, ZoneId zone, long actor, Instant now) {
    static Edit begin(DSLContext sql, String course, long actor, Instant now) {
        String zone = sql.select(COURSE.TIME_ZONE)
                .from(COURSE)
                .where(COURSE.ID.eq(course))
                .forUpdate()
                .fetchSingle()
                .value1();
        return new Edit(sql, course, ZoneId.of(zone), actor, now);
    }

    /** Adds a line to the audit log. */
    public void log(@Nullable String assignment, @Nullable Long subject, String what) {
        sql.executeInsert(new AuditRecord()
                .with(AUDIT.COURSE_ID, course)
                .with(AUDIT.ACTOR_ID, actor)
                .with(AUDIT.MADE_AT, now)
                .with(AUDIT.ASSIGNMENT_ID, assignment)
                .with(AUDIT.SUBJECT_ID, subject)
                .with(AUDIT.WHAT, what));
    }

    /** Logs each field that differs from what is stored, as "name: old → new", and stores the row. */
    void store(UpdatableRecord<?> row, @Nullable String assignment, @Nullable Long subject, String title) {
        String changes = new AuditWording(zone).changesIn(row);
        row.store();
        if (!changes.isEmpty()) {
            log(assignment, subject, title + ". " + changes);
        }
    }

    /** Writes a value as the audit log does. */
    String show(@Nullable Object value) {
        return new AuditWording(zone).show(value);
    }
}
