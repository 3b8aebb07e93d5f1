package org.pathmark.web.gradebook;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Role;
import org.pathmark.report.Status;
import org.pathmark.web.access.Membership;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.submission.Attempts;

/** Students by assignments. The latest graded submission counts, so a rejected or failed upload lowers nothing. */
public record Gradebook(Membership member, List<Offering> offerings, List<Row> rows) {
    /** One student. Cells are keyed by assignment, and absent where nothing was sent. */
    public record Row(String name, String login, Map<String, Cell> cells) {}

    /** The submission that counts, if any does, and the newest one if that is another. */
    public record Cell(@Nullable Mark counted, @Nullable Mark newer) {}

    /** One submission's standing result. */
    public record Mark(
            long submission, Status status, @Nullable Double score) {}

    static Gradebook read(DSLContext sql, Membership member, List<Offering> offerings) {
        Map<Long, Row> rows = new LinkedHashMap<>();
        sql.select(ACCOUNT.ID, ACCOUNT.NAME, ACCOUNT.LOGIN)
                .from(ENROLLMENT)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(ENROLLMENT.ACCOUNT_ID))
                .where(ENROLLMENT.COURSE_ID.eq(member.requireStaff().course()), ENROLLMENT.ROLE.eq(Role.STUDENT.name()))
                .orderBy(ACCOUNT.NAME, ACCOUNT.LOGIN)
                .forEach(student ->
                        rows.put(student.value1(), new Row(student.value2(), student.value3(), new HashMap<>())));
        sql.select(SUBMISSION.ACCOUNT_ID, SUBMISSION.ASSIGNMENT_ID, SUBMISSION.ID, RUN.STATUS, RUN.SCORE)
                .from(SUBMISSION)
                .join(RUN)
                .on(Attempts.STANDING)
                .where(SUBMISSION.COURSE_ID.eq(member.course()))
                .orderBy(SUBMISSION.ID)
                .forEach(sent -> {
                    Row row = rows.get(sent.value1());
                    if (row != null) {
                        Mark mark = new Mark(sent.value3(), Status.valueOf(sent.value4()), sent.value5());
                        row.cells().compute(sent.value2(), (assignment, cell) -> after(cell, mark));
                    }
                });
        return new Gradebook(member, offerings, List.copyOf(rows.values()));
    }

    private static Cell after(@Nullable Cell before, Mark mark) {
        return mark.status() == Status.GRADED
                ? new Cell(mark, null)
                : new Cell(before == null ? null : before.counted(), mark);
    }
}
