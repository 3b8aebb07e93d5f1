package org.pathmark.web.audit;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.AUDIT;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.People;
import org.pathmark.db.generated.tables.records.AuditRecord;
import org.pathmark.web.page.ListQuery;

/**
 * Reads an audit log, newest first. It is never counted or skipped through, so the oldest page costs what the first does.
 *
 * @param course null for the installation's own log
 */
public record AuditLog(DSLContext sql, @Nullable String course) {
    /** Someone in a line, by the name that the course knows them by. */
    public record Name(String name, String login) {}

    /** One change. */
    public record Line(
            long id,
            Instant at,
            Name actor,
            @Nullable String assignment,
            @Nullable Name subject,
            String what) {}

    /** Some lines, and whether there are older ones. */
    public record Page(List<Line> lines, boolean hasOlder) {}

    /** Returns the newest lines. */
    public Page read() {
        return read("", Long.MAX_VALUE, DSL.noCondition());
    }

    /** Takes an assignment's id, or nothing for all lines, and the id that they must come before. */
    public Page read(String assignment, long before, Condition which) {
        List<AuditRecord> rows = rows(assignment, before, which, ListQuery.ROWS + 1);
        Map<Long, Name> names = names(rows.stream()
                .flatMap(row -> Stream.of(row.getActorId(), row.getSubjectId()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));
        return new Page(
                rows.stream()
                        .limit(ListQuery.ROWS)
                        .map(row -> new Line(
                                row.getId(),
                                row.getMadeAt(),
                                Objects.requireNonNull(names.get(row.getActorId())),
                                row.getAssignmentId(),
                                names.get(row.getSubjectId()),
                                row.getWhat()))
                        .toList(),
                rows.size() > ListQuery.ROWS);
    }

    /** Returns the number of the newest line. Edits of one course take turns, so each of them that logs anything raises it. */
    public long lastId() {
        return rows("", Long.MAX_VALUE, DSL.noCondition(), 1).stream()
                .mapToLong(AuditRecord::getId)
                .max()
                .orElse(0);
    }

    /** H2 takes an index and reads it in order only if the query both bounds and sorts by all of its columns. */
    private List<AuditRecord> rows(String assignment, long before, Condition which, int most) {
        return sql.selectFrom(AUDIT)
                .where(
                        course == null ? AUDIT.COURSE_ID.isNull() : AUDIT.COURSE_ID.eq(course),
                        assignment.isEmpty() ? DSL.noCondition() : AUDIT.ASSIGNMENT_ID.eq(assignment),
                        AUDIT.ID.lt(before),
                        which)
                .orderBy(
                        assignment.isEmpty()
                                ? List.of(AUDIT.COURSE_ID.asc(), AUDIT.ID.desc())
                                : List.of(AUDIT.COURSE_ID.asc(), AUDIT.ASSIGNMENT_ID.asc(), AUDIT.ID.desc()))
                .limit(most)
                .fetch();
    }

    private Map<Long, Name> names(Set<Long> accounts) {
        Map<Long, Name> names = new HashMap<>();
        sql.fetch(ACCOUNT, ACCOUNT.ID.in(accounts))
                .forEach(account -> names.put(account.getId(), new Name(account.getName(), account.getLogin())));
        if (course != null) {
            new People(sql, course)
                    .among(accounts)
                    .forEach(person -> names.put(person.id(), new Name(person.name(), person.login())));
        }
        return names;
    }
}
