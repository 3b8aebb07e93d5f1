package org.pathmark.db;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.AUDIT;
import static org.pathmark.db.generated.Tables.COURSE;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.UpdatableRecord;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AuditRecord;

/** One transaction in which someone changes a course. What it does is logged in that same transaction. */
public record Edit(DSLContext sql, String course, ZoneId zone, long actor, Instant now) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm xxx", Locale.ROOT);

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
        List<Field<?>> key = List.copyOf(row.getTable().getPrimaryKey().getFields());
        String changes = row.fieldStream()
                .filter(field -> !key.contains(field)
                        && !field.equals(ASSIGNMENT.SECRET)
                        && !show(row.original(field)).equals(show(row.get(field))))
                .filter(field -> row.original(field) != null || !Boolean.FALSE.equals(row.get(field)))
                .map(field -> field.getName().replace('_', ' ') + ": "
                        + (row.original(field) == null ? "" : show(row.original(field)) + " → ") + show(row.get(field)))
                .collect(joining("; "));
        row.store();
        if (!changes.isEmpty()) {
            log(assignment, subject, title + ". " + changes);
        }
    }

    String show(@Nullable Object value) {
        return switch (value) {
            case null -> "none";
            case Instant time -> TIME.format(time.atZone(zone));
            case Boolean flag -> flag ? "yes" : "no";
            case Double number ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            default -> value.equals("") ? "none" : value.toString();
        };
    }
}
