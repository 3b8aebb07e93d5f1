package org.pathmark.course.group;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.people.Person;

/**
 * Students who share their work on one assignment. A group of one is a student whom an instructor keeps alone.
 *
 * @param selfMade whether its members formed it, and not an instructor
 */
public record Group(Set<Long> members, boolean selfMade) {
    public static List<Group> all(DSLContext sql, CourseAssignment courseAssignment) {
        return sql
                .selectFrom(TEAM_MEMBER)
                .where(
                        TEAM_MEMBER.COURSE_ID.eq(courseAssignment.course()),
                        TEAM_MEMBER.ASSIGNMENT_ID.eq(courseAssignment.id()))
                .orderBy(TEAM_MEMBER.TEAM)
                .fetchGroups(TEAM_MEMBER.TEAM)
                .values()
                .stream()
                .map(rows -> new Group(
                        new TreeSet<>(rows.getValues(TEAM_MEMBER.ACCOUNT_ID)),
                        rows.getFirst().getSelfMade()))
                .toList();
    }

    /** Writes a group as the instructor's form and the audit log have it. */
    public static String logins(Collection<Person> members) {
        return members.stream().map(Person::login).collect(joining(", "));
    }
}
