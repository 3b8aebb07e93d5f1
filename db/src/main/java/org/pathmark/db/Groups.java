package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.GROUP_CODE;
import static org.pathmark.db.generated.Tables.GROUP_REQUEST;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import com.google.common.base.Joiner;
import java.util.Collections;
import java.util.Set;
import org.jooq.Condition;
import org.pathmark.db.generated.tables.records.GroupCodeRecord;
import org.pathmark.db.generated.tables.records.GroupRequestRecord;
import org.pathmark.db.generated.tables.records.TeamMemberRecord;

/** Writes one assignment's groups, and the codes and requests by which students form them. */
public record Groups(Edit edit, String assignment) {
    /** Makes a group of some students, in place of any that they were in. Each of those must be ended or taken in whole. */
    public void form(Set<Long> members, boolean selfMade) {
        end(members);
        long first = Collections.min(members);
        edit.sql()
                .batchInsert(members.stream()
                        .map(member -> new TeamMemberRecord(edit.course(), member, assignment, first, selfMade))
                        .toList())
                .execute();
        dropRequestsBy(members);
        if (!selfMade) {
            dropRequestsTo(members);
        }
    }

    public void end(Set<Long> members) {
        edit.sql()
                .deleteFrom(TEAM_MEMBER)
                .where(
                        TEAM_MEMBER.COURSE_ID.eq(edit.course()),
                        TEAM_MEMBER.ACCOUNT_ID.in(members),
                        TEAM_MEMBER.ASSIGNMENT_ID.eq(assignment))
                .execute();
    }

    /** Waits for any upload by some students that is being taken, and keeps others out until the edit ends. */
    public void holdUploads(Set<Long> students) {
        edit.sql()
                .selectOne()
                .from(ENROLLMENT)
                .where(ENROLLMENT.COURSE_ID.eq(edit.course()), ENROLLMENT.ACCOUNT_ID.in(students))
                .forUpdate()
                .execute();
    }

    /** Gives a student a code in place of any that they had. */
    public void setCode(long student, String code) {
        edit.sql()
                .deleteFrom(GROUP_CODE)
                .where(
                        GROUP_CODE.COURSE_ID.eq(edit.course()),
                        GROUP_CODE.ASSIGNMENT_ID.eq(assignment),
                        GROUP_CODE.ACCOUNT_ID.eq(student))
                .execute();
        edit.sql().executeInsert(new GroupCodeRecord(edit.course(), assignment, student, code));
    }

    /** Stores a student's request in place of any that they had made. */
    public void ask(long student, long host) {
        dropRequestsBy(Set.of(student));
        edit.sql()
                .executeInsert(new GroupRequestRecord()
                        .with(GROUP_REQUEST.COURSE_ID, edit.course())
                        .with(GROUP_REQUEST.ASSIGNMENT_ID, assignment)
                        .with(GROUP_REQUEST.ACCOUNT_ID, student)
                        .with(GROUP_REQUEST.HOST_ID, host)
                        .with(GROUP_REQUEST.AGREED, ""));
    }

    public void setAgreed(long request, Set<Long> members) {
        edit.sql()
                .update(GROUP_REQUEST)
                .set(GROUP_REQUEST.AGREED, Joiner.on(',').join(members))
                .where(GROUP_REQUEST.ID.eq(request))
                .execute();
    }

    public void dropRequestsBy(Set<Long> students) {
        dropRequests(GROUP_REQUEST.ACCOUNT_ID.in(students));
    }

    public void dropRequestsTo(Set<Long> hosts) {
        dropRequests(GROUP_REQUEST.HOST_ID.in(hosts));
    }

    private void dropRequests(Condition which) {
        edit.sql()
                .deleteFrom(GROUP_REQUEST)
                .where(GROUP_REQUEST.COURSE_ID.eq(edit.course()), GROUP_REQUEST.ASSIGNMENT_ID.eq(assignment), which)
                .execute();
    }
}
