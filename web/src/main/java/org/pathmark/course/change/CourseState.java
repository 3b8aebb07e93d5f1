package org.pathmark.course.change;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.HiddenCaseVisibility;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Namesakes;
import org.pathmark.db.Role;

/**
 * All that a course's grades and the secrecy of its hidden cases follow from, at one moment.
 *
 * @param students those who are not dropped, by their names
 */
public record CourseState(GradeInputs inputs, HiddenCaseVisibility visibility, List<Student> students) {
    /** One of them. */
    public record Student(long id, String login, String name, boolean namesake) {}

    public static CourseState of(DSLContext sql, Membership staff, GradeInputs inputs, Instant now) {
        var rows = sql.select(ACCOUNT.ID, ACCOUNT.LOGIN, ENROLLMENT.NAME)
                .from(ENROLLMENT)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(ENROLLMENT.ACCOUNT_ID))
                .where(
                        ENROLLMENT.COURSE_ID.eq(staff.course()),
                        ENROLLMENT.ROLE.eq(Role.STUDENT.name()),
                        ENROLLMENT.DROPPED.isFalse())
                .fetch();
        Namesakes namesakes = new Namesakes(rows.getValues(ENROLLMENT.NAME));
        return new CourseState(
                inputs,
                new HiddenCaseVisibility(sql, staff, now),
                rows.stream()
                        .map(row ->
                                new Student(row.value1(), row.value2(), row.value3(), namesakes.share(row.value3())))
                        .sorted(comparing(Student::name, String.CASE_INSENSITIVE_ORDER)
                                .thenComparing(Student::login))
                        .toList());
    }

    /** Returns the assignments that an earlier state has too. */
    List<CourseAssignment> assignmentsSince(CourseState earlier) {
        Set<String> old = earlier.inputs.courseAssignments().stream()
                .map(CourseAssignment::id)
                .collect(toSet());
        return inputs.courseAssignments().stream()
                .filter(each -> old.contains(each.id()))
                .toList();
    }

    /** Returns the students that an earlier state has too. */
    List<Student> studentsSince(CourseState earlier) {
        Set<Long> old = earlier.students.stream().map(Student::id).collect(toSet());
        return students.stream().filter(each -> old.contains(each.id())).toList();
    }

    /** Returns what would change if some uploads to an assignment were taken, or had other runs or times. */
    public Preview ifStanding(String assignment, Collection<SubmissionSummary> uploads) {
        return changesWith(inputs.with(assignment, uploads));
    }

    /** Returns what would change if grades followed from other inputs. */
    public Preview changesWith(GradeInputs other) {
        return Preview.between(this, new CourseState(other, visibility, students));
    }
}
