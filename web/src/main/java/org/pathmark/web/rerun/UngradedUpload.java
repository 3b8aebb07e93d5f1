package org.pathmark.web.rerun;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.StudentAssignment;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Person;
import org.pathmark.db.RunId;
import org.pathmark.report.Status;
import org.pathmark.web.gradebook.Gradebook;

/** An upload that met a fault, or whose rejection came back too late to mend in time. */
public record UngradedUpload(Person student, CourseAssignment courseAssignment, SubmissionSummary upload) {
    /** Returns those that still wait for staff, newest first. */
    static List<UngradedUpload> in(Gradebook book, Set<RunId> dismissed) {
        List<UngradedUpload> found = new ArrayList<>();
        for (Gradebook.Row row : book.rows()) {
            for (Grade grade : row.transcript().grades()) {
                for (SubmissionSummary upload : grade.work().uploads()) {
                    if (upload.author() == row.person().id()
                            && (upload.status() == Status.ERROR || isOpenRejection(upload, grade.work()))
                            && !dismissed.contains(upload.run())) {
                        found.add(new UngradedUpload(row.person(), grade.courseAssignment(), upload));
                    }
                }
            }
        }
        found.sort(comparing((UngradedUpload entry) -> entry.upload().at()).reversed());
        return found;
    }

    private static boolean isOpenRejection(SubmissionSummary upload, StudentAssignment work) {
        if (upload.status() != Status.REJECTED || work.override() != null) {
            return false;
        }
        Instant told = upload.round() == 0 ? requireNonNull(upload.result().finishedAt()) : upload.at();
        return work.deadline().daysLate(told) > 0
                && work.uploads().stream()
                        .dropWhile(earlier -> earlier.id() != upload.id())
                        .noneMatch(later -> later.status() == Status.GRADED && !later.trial());
    }
}
