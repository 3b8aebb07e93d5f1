package org.pathmark.course.grade;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Extension;
import org.pathmark.db.Rules;
import org.pathmark.db.generated.tables.TeamMember;

/** Says whose hidden cases are still hidden: they are until staff release them, or nobody can submit any more. */
public final class HiddenCaseVisibility {
    private static final TeamMember PARTNER = TEAM_MEMBER.as("partner");

    /** A dropped student's extension holds nothing open, unless a group has it too. */
    private static final Condition IN_FORCE = DSL.exists(DSL.selectOne()
                    .from(ENROLLMENT)
                    .where(
                            ENROLLMENT.COURSE_ID.eq(EXTENSION.COURSE_ID),
                            ENROLLMENT.ACCOUNT_ID.eq(EXTENSION.ACCOUNT_ID),
                            ENROLLMENT.DROPPED.isFalse()))
            .orExists(DSL.selectOne()
                    .from(TEAM_MEMBER)
                    .join(PARTNER)
                    .on(
                            PARTNER.COURSE_ID.eq(TEAM_MEMBER.COURSE_ID),
                            PARTNER.ASSIGNMENT_ID.eq(TEAM_MEMBER.ASSIGNMENT_ID),
                            PARTNER.TEAM.eq(TEAM_MEMBER.TEAM),
                            PARTNER.ACCOUNT_ID.ne(TEAM_MEMBER.ACCOUNT_ID))
                    .where(
                            TEAM_MEMBER.COURSE_ID.eq(EXTENSION.COURSE_ID),
                            TEAM_MEMBER.ACCOUNT_ID.eq(EXTENSION.ACCOUNT_ID),
                            TEAM_MEMBER.ASSIGNMENT_ID.eq(EXTENSION.ASSIGNMENT_ID)));

    private final ZoneId zone;
    private final Instant now;
    private final Map<String, List<Extension>> extensions;
    private final Map<Map.Entry<String, Rules>, Deadline> last = new HashMap<>();

    public HiddenCaseVisibility(DSLContext sql, Membership member, Instant now) {
        this.now = now;
        zone = member.zone();
        extensions = sql.selectDistinct(EXTENSION.ASSIGNMENT_ID, EXTENSION.DUE_AT, EXTENSION.CLOSE_AT)
                .from(EXTENSION)
                .where(EXTENSION.COURSE_ID.eq(member.course()), IN_FORCE)
                .fetchGroups(EXTENSION.ASSIGNMENT_ID, row -> new Extension(row.value2(), row.value3(), 0));
    }

    /** Returns the deadline of whoever has the longest. */
    public Deadline last(CourseAssignment courseAssignment) {
        return last.computeIfAbsent(
                Map.entry(courseAssignment.id(), courseAssignment.rules()),
                same -> Deadline.of(courseAssignment.rules(), extensions(courseAssignment), zone));
    }

    private List<Extension> extensions(CourseAssignment courseAssignment) {
        return extensions.getOrDefault(courseAssignment.id(), List.of());
    }

    /** Counts the different closing times that have passed. Each may show some students their full scores. */
    public long closingsPassed(CourseAssignment courseAssignment) {
        return Stream.concat(Stream.of(Extension.NONE), extensions(courseAssignment).stream())
                .filter(extension -> Deadline.of(courseAssignment.rules(), List.of(extension), zone)
                        .isClosedAt(now))
                .count();
    }

    public boolean covers(CourseAssignment courseAssignment) {
        return !courseAssignment.hiddenReleased() && !last(courseAssignment).isClosedAt(now);
    }

    public Disclosure disclosure(StudentAssignment work) {
        return !covers(work.courseAssignment())
                ? Disclosure.ALL
                : work.deadline().isClosedAt(now) ? Disclosure.SCORES : Disclosure.VISIBLE;
    }
}
