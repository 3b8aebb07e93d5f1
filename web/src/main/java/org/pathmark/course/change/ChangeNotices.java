package org.pathmark.course.change;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.grade.Transcript;
import org.pathmark.db.Edit;
import org.pathmark.db.Notices;

/**
 * Tells students what a change by staff has done to their grades as they may know them. The moves that staff see are no
 * guide: a visible gain and a hidden loss may cancel, and the lack of a notice would then give the loss away.
 */
record ChangeNotices(CourseState before, CourseState after) {
    void write(Edit edit) {
        List<CourseAssignment> courseAssignments = after.assignmentsSince(before);
        ListMultimap<Map.Entry<String, Notices.Kind>, Long> told =
                MultimapBuilder.hashKeys().arrayListValues().build();
        for (CourseState.Student student : after.studentsSince(before)) {
            Supplier<Transcript> knew = asKnownTo(student, before);
            Supplier<Transcript> knows = asKnownTo(student, after);
            for (CourseAssignment courseAssignment : courseAssignments) {
                String id = courseAssignment.id();
                if (couldDiffer(
                        before.inputs().transcript(student.id()).on(id),
                        after.inputs().transcript(student.id()).on(id))) {
                    kind(student, knew.get().on(id), knows.get().on(id))
                            .ifPresent(kind -> told.put(Map.entry(id, kind), student.id()));
                }
            }
        }
        Notices notices = new Notices(edit);
        told.asMap().forEach((what, students) -> notices.tell(students, what.getKey(), what.getValue()));
        before.inputs().courseAssignments().stream()
                .filter(old -> old.handMarking().released())
                .filter(old -> courseAssignments.stream()
                        .anyMatch(now ->
                                now.id().equals(old.id()) && !now.handMarking().released()))
                .forEach(withheld -> notices.withdrawMarks(withheld.id()));
    }

    private static Supplier<Transcript> asKnownTo(CourseState.Student student, CourseState state) {
        return Suppliers.memoize(() -> state.inputs().asKnownTo(student.id(), state.visibility()));
    }

    /** A student's view follows from the whole grade, so few views have to be worked out. */
    private static boolean couldDiffer(Grade was, Grade is) {
        return !(was.isNotStarted() && is.isNotStarted()) && !was.equals(is);
    }

    private static Optional<Notices.Kind> kind(CourseState.Student student, Grade was, Grade is) {
        if (was.courseAssignment().handMarking().released()
                != is.courseAssignment().handMarking().released()) {
            return marks(is).isEmpty() ? Optional.empty() : Optional.of(Notices.Kind.RELEASE);
        }
        return marks(was).equals(marks(is))
                ? Move.between(student, was, is).map(_ -> Notices.Kind.GRADE)
                : Optional.of(Notices.Kind.MARK);
    }

    /** Leaves out the wording of the rubric's items, which staff may mend without news to anyone. */
    private static List<List<Object>> marks(Grade grade) {
        return grade.parts().stream()
                .filter(MarkedPart::isMarked)
                .map(part -> List.<Object>of(part.name(), part.score(), part.comment()))
                .toList();
    }
}
