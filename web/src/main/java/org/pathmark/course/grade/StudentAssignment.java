package org.pathmark.course.grade;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.db.GradeOverride;

/**
 * All that one student's grade on one assignment follows from, but for late days.
 *
 * @param team the student and any partners
 * @param uploads by any of them, oldest first
 * @param disclosure of hidden cases to the reader. What they may not know has been taken out
 */
public record StudentAssignment(
        CourseAssignment courseAssignment,
        Deadline deadline,
        int extraAttempts,
        Set<Long> team,
        List<SubmissionSummary> uploads,
        WrittenWork written,
        @Nullable GradeOverride override,
        Disclosure disclosure) {
    /** Returns this as its student may know it. */
    StudentAssignment limitedTo(Disclosure known) {
        return new StudentAssignment(
                courseAssignment,
                deadline,
                extraAttempts,
                team,
                known == Disclosure.VISIBLE
                        ? uploads.stream().map(SubmissionSummary::withoutHidden).toList()
                        : uploads,
                courseAssignment.handMarking().released() ? written : written.withoutMarks(),
                override,
                known);
    }

    StudentAssignment plus(SubmissionSummary upload) {
        return new StudentAssignment(
                courseAssignment,
                deadline,
                extraAttempts,
                team,
                Stream.concat(uploads.stream(), Stream.of(upload)).toList(),
                written,
                override,
                disclosure);
    }

    /** Tells whether scores are on the visible cases alone. */
    public boolean isVisibleOnly() {
        return disclosure == Disclosure.VISIBLE;
    }

    /** Tells whether points are being held back. */
    public boolean isPartial() {
        return isVisibleOnly() && courseAssignment.hasHiddenPoints();
    }

    /** Returns what the automatic cases are worth. */
    public double outOf() {
        return outOf(courseAssignment.current());
    }

    /** Returns what an upload's score is out of. */
    public double outOf(SubmissionSummary upload) {
        return requireNonNullElse(upload.result().whole().outOf(), outOf(courseAssignment.version(upload.version())));
    }

    private double outOf(CourseAssignment.Version version) {
        return isVisibleOnly() ? version.visibleMaxScore() : version.maxScore();
    }

    public boolean isExcused() {
        return override != null && override.excuses();
    }
}
