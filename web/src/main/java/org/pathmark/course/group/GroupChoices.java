package org.pathmark.course.group;

import static org.pathmark.db.generated.Tables.GROUP_CODE;
import static org.pathmark.db.generated.Tables.GROUP_REQUEST;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.db.generated.tables.records.GroupCodeRecord;

/** Reads what one student can do about their group. They learn of a classmate only by a code or a request. */
public final class GroupChoices {
    /** One student joining another, or another's group. */
    public record Joining(Candidate joiner, Candidate host) {
        public Optional<String> obstacle() {
            return host.obstacleTo(joiner);
        }
    }

    /** A request, and what it would bring about. */
    public record Pending(JoinRequest request, Joining joining) {}

    private final DSLContext sql;
    private final CourseAssignment courseAssignment;
    private final Candidate own;

    public GroupChoices(DSLContext sql, CourseAssignment courseAssignment, long student, Instant now) {
        this.sql = sql;
        this.courseAssignment = courseAssignment;
        own = Candidate.read(sql, courseAssignment, student, now);
    }

    public Candidate own() {
        return own;
    }

    public Optional<String> code() {
        return code(GROUP_CODE.ACCOUNT_ID.eq(own.id())).map(GroupCodeRecord::getCode);
    }

    private Optional<GroupCodeRecord> code(Condition which) {
        return sql.fetchOptional(
                GROUP_CODE,
                GROUP_CODE.COURSE_ID.eq(courseAssignment.course()),
                GROUP_CODE.ASSIGNMENT_ID.eq(courseAssignment.id()),
                which);
    }

    /** Returns what joining by a code would be, or refuses if it cannot be done. */
    public Joining withCode(String typed) {
        Candidate.refuseFor(own.obstacle());
        Joining joining = code(GROUP_CODE.CODE.eq(typed.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "")))
                .map(code -> new Joining(own, other(code.getAccountId())))
                .orElseThrow(() -> new RefusedException(
                        Reason.INVALID,
                        "Nobody has that code for this assignment. Check it with whoever gave it to you."));
        Candidate.refuseFor(joining.obstacle());
        return joining;
    }

    public Optional<Pending> sent() {
        return JoinRequest.read(sql, courseAssignment, GROUP_REQUEST.ACCOUNT_ID.eq(own.id())).stream()
                .map(request -> new Pending(request, new Joining(own, other(request.host()))))
                .findFirst();
    }

    public List<Pending> received() {
        return JoinRequest.read(sql, courseAssignment, GROUP_REQUEST.HOST_ID.in(own.team())).stream()
                .map(request -> new Pending(request, new Joining(other(request.student()), own)))
                .toList();
    }

    private Candidate other(long student) {
        return Candidate.read(sql, courseAssignment, student, own.now());
    }
}
