package org.pathmark.course.publication;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.DRAFT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.PUBLICATION;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.db.PublicationLog;

/**
 * One line in a course's list of validations. Earlier releases recorded neither who began one nor when.
 *
 * @param overtaken whether it is staged, but its assignment has since been removed or has had another version
 */
public record PublicationEntry(
        Publication publication,
        String subject,
        String by,
        @Nullable Instant at,
        boolean overtaken) {
    private static final int MOST_LISTED = 100;
    private static final Duration RECENT = Duration.ofDays(7);

    private static final Condition OVERTAKEN = PUBLICATION
            .STATUS
            .eq(PublicationLog.STAGED)
            .andExists(DSL.selectOne()
                    .from(DRAFT, ASSIGNMENT)
                    .where(
                            DRAFT.PUBLICATION_ID.eq(PUBLICATION.ID),
                            ASSIGNMENT.COURSE_ID.eq(PUBLICATION.COURSE_ID),
                            ASSIGNMENT.ID.eq(DRAFT.ASSIGNMENT_ID),
                            ASSIGNMENT.EDITION.ne(DRAFT.FOLLOWS).or(ASSIGNMENT.REMOVED.isTrue())));

    /** Returns a course's latest validations, the newest first. */
    public static List<PublicationEntry> latest(DSLContext sql, Membership instructor) {
        return sql.select(PUBLICATION, ENROLLMENT.NAME, DSL.field(OVERTAKEN))
                .from(PUBLICATION)
                .leftJoin(ENROLLMENT)
                .on(ENROLLMENT.COURSE_ID.eq(PUBLICATION.COURSE_ID), ENROLLMENT.ACCOUNT_ID.eq(PUBLICATION.STARTED_BY))
                .where(PUBLICATION.COURSE_ID.eq(instructor.course()))
                .orderBy(PUBLICATION.STARTED_AT.desc().nullsLast(), PUBLICATION.ID)
                .limit(MOST_LISTED)
                .fetch(row -> new PublicationEntry(
                        Publication.of(sql, row.value1()),
                        requireNonNullElse(
                                row.value1().getSubject(), row.value1().getAssignmentId()),
                        requireNonNullElse(row.value2(), ""),
                        row.value1().getStartedAt(),
                        row.value3()));
    }

    /** Returns those of the last week that are running or wait to be confirmed, and the newest if it has failed. */
    public static List<PublicationEntry> unfinished(DSLContext sql, Membership instructor, Instant now) {
        List<PublicationEntry> latest = latest(sql, instructor);
        return latest.stream()
                .filter(entry -> entry.at != null && entry.at.isAfter(now.minus(RECENT)))
                .filter(entry -> switch (entry.publication.status()) {
                    case PublicationLog.PUBLISHED -> false;
                    case PublicationLog.FAILED -> entry.equals(latest.getFirst());
                    default -> !entry.overtaken;
                })
                .toList();
    }

    public String state() {
        return switch (publication.status()) {
            case PublicationLog.STAGED -> overtaken ? "out of date" : "waits for you";
            case PublicationLog.PUBLISHED -> publication.copy() == null ? "published" : "copied";
            default -> publication.status();
        };
    }
}
