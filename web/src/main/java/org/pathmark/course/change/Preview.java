package org.pathmark.course.change;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pathmark.course.Fingerprint;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Disclosure;
import org.pathmark.course.grade.Grade;
import org.pathmark.report.Words;

/**
 * What a change does that staff should see first.
 *
 * @param reveals a sentence on each assignment whose hidden cases students come to see
 * @param notes on anything else: full scores that students come to see, or an entry that may be a slip
 */
public record Preview(List<Move> moves, List<String> reveals, List<String> notes) {
    public static final Preview NOTHING = new Preview(List.of(), List.of(), List.of());

    /** Looks at every assignment, since late days that one spends or gives back bear on the others. */
    static Preview between(CourseState before, CourseState after) {
        Map<String, CourseAssignment> old = Maps.uniqueIndex(before.inputs().courseAssignments(), CourseAssignment::id);
        List<CourseAssignment> courseAssignments = after.assignmentsSince(before);
        List<Move> moves = new ArrayList<>();
        Multiset<String> scored = TreeMultiset.create();
        for (CourseState.Student student : after.studentsSince(before)) {
            for (CourseAssignment courseAssignment : courseAssignments) {
                Grade was = before.inputs().transcript(student.id()).on(courseAssignment.id());
                Grade is = after.inputs().transcript(student.id()).on(courseAssignment.id());
                Move.between(student, was, is).ifPresent(moves::add);
                if (is.counted() != null
                        && courseAssignment.hasHiddenPoints()
                        && after.visibility().disclosure(is.work()) == Disclosure.SCORES
                        && before.visibility().disclosure(was.work()) == Disclosure.VISIBLE) {
                    scored.add(courseAssignment.title());
                }
            }
        }
        return new Preview(
                moves,
                sentencesOn(courseAssignments.stream()
                        .filter(courseAssignment -> courseAssignment.hasHiddenPoints()
                                && before.visibility().covers(requireNonNull(old.get(courseAssignment.id())))
                                && !after.visibility().covers(courseAssignment))
                        .toList()),
                scored.entrySet().stream()
                        .map(some -> Words.count(some.getCount(), "student") + " would see the full score on "
                                + some.getElement() + ", but not its hidden cases.")
                        .toList());
    }

    public static Preview ofNotes(List<String> notes) {
        return new Preview(List.of(), List.of(), notes);
    }

    public static Preview revealing(List<CourseAssignment> courseAssignments) {
        return new Preview(List.of(), sentencesOn(courseAssignments), List.of());
    }

    private static List<String> sentencesOn(List<CourseAssignment> revealed) {
        return revealed.stream()
                .map(courseAssignment ->
                        "Students would see the hidden cases of " + courseAssignment.title() + " at once.")
                .toList();
    }

    public Preview plus(Preview more) {
        return new Preview(
                Stream.concat(moves.stream(), more.moves.stream()).toList(),
                Stream.concat(reveals.stream(), more.reveals.stream())
                        .distinct()
                        .toList(),
                Stream.concat(notes.stream(), more.notes.stream()).toList());
    }

    boolean isEmpty() {
        return equals(NOTHING);
    }

    /** Returns what a request sends to say that it has seen just this. */
    public String digest() {
        return Fingerprint.of(this);
    }
}
