package org.pathmark.web.marking;

import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.google.common.primitives.Longs;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.ScoredFile;
import org.pathmark.course.people.Membership;
import org.pathmark.db.MarkingClaims;
import org.pathmark.db.Role;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Requested;

/** The part that a request's path names, and who asks. */
public record RequestedPart(Membership staff, CourseAssignment courseAssignment, Rubric rubric, Pseudonyms pseudonyms) {
    static final String OVERVIEW = Requested.ASSIGNMENT + "/marking";
    static final String PART = OVERVIEW + "/{part}";
    static final String WORK = PART + "/{person}";

    static RequestedPart of(Context context, DSLContext sql, CourseAssignments courseAssignments) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        return new RequestedPart(
                Caller.membership(context),
                courseAssignment,
                courseAssignment.handMarking().require(context.pathParam("part")),
                Pseudonyms.read(sql, courseAssignment));
    }

    /** Returns the student whom the path names, by id or by pseudonym. */
    long student(Context context, DSLContext sql) {
        String address = context.pathParam("person");
        Long id = Longs.tryParse(address);
        return sql
                .select(ENROLLMENT.ACCOUNT_ID)
                .from(ENROLLMENT)
                .where(
                        ENROLLMENT.COURSE_ID.eq(staff.course()),
                        ENROLLMENT.ROLE.eq(Role.STUDENT.name()),
                        id == null ? DSL.noCondition() : ENROLLMENT.ACCOUNT_ID.eq(id))
                .fetch(ENROLLMENT.ACCOUNT_ID)
                .stream()
                .filter(student -> id != null || pseudonyms.of(student).equals(address))
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("There is no such student in this course."));
    }

    Grade grade(DSLContext sql, long student) {
        return GradeInputs.of(sql, staff, student).transcript(student).on(courseAssignment.id());
    }

    MarkingClaims claims() {
        return new MarkingClaims(staff.course(), courseAssignment.id(), rubric.part());
    }

    /** Returns the address of the overview, with this part's list. */
    public String overview() {
        return courseAssignment.path() + "/marking?part=" + rubric.part();
    }

    public String path() {
        return courseAssignment.path() + "/marking/" + rubric.part();
    }

    /** Returns the address of a student's marking page. */
    public String path(long student) {
        return path() + "/" + pseudonyms.address(student);
    }

    public String path(long student, ScoredFile file) {
        return path(student) + "/files/" + file.attachment().id();
    }
}
