package org.pathmark.course.group;

import static java.util.stream.Collectors.toSet;
import static org.pathmark.db.generated.Tables.GROUP_REQUEST;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;

/**
 * A student's wish to join the host, whose code they had, and any group of theirs.
 *
 * @param agreed the members who have accepted it so far
 */
public record JoinRequest(long id, long student, long host, Set<Long> agreed) {
    static List<JoinRequest> read(DSLContext sql, CourseAssignment courseAssignment, Condition which) {
        return sql.selectFrom(GROUP_REQUEST)
                .where(
                        GROUP_REQUEST.COURSE_ID.eq(courseAssignment.course()),
                        GROUP_REQUEST.ASSIGNMENT_ID.eq(courseAssignment.id()),
                        which)
                .orderBy(GROUP_REQUEST.ID)
                .fetch(row -> new JoinRequest(
                        row.getId(),
                        row.getAccountId(),
                        row.getHostId(),
                        Splitter.on(',')
                                .omitEmptyStrings()
                                .splitToStream(row.getAgreed())
                                .map(Long::valueOf)
                                .collect(toSet())));
    }

    /** Counts the students who ask to join a student or their group. */
    public static int countTo(DSLContext sql, CourseAssignment courseAssignment, Set<Long> group) {
        return courseAssignment.rules().groupSize() == 1
                ? 0
                : read(sql, courseAssignment, GROUP_REQUEST.HOST_ID.in(group)).size();
    }
}
