package org.pathmark.course.marks;

import java.util.Objects;
import java.util.Optional;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.course.grade.Attachment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.db.Edit;
import org.pathmark.db.Mark;
import org.pathmark.db.Marks;
import org.pathmark.db.Notices;

/** Gives and takes back marks on one assignment, within one edit. Pages, the API and imports all do so here. */
public record MarkChanges(Edit edit, Membership staff, String assignment) {
    public static final int LONGEST_COMMENT = 4000;

    /** Returns a student's grade as it is within the edit. */
    public Grade grade(long student) {
        return GradeInputs.of(edit.sql(), staff.requireStaff(), student)
                .transcript(student)
                .on(assignment);
    }

    /**
     * Marks one part for a student and their group.
     *
     * @param grade as it is within the edit
     * @param basis the work that the marker had
     */
    public void give(long student, Grade grade, MarkedPart part, Mark.Entry entry, Mark.Basis basis) {
        Rubric rubric = part.rubric();
        if (entry.score() != null && (entry.score() < 0 || entry.score() > rubric.outOf())) {
            throw new RefusedException(
                    Reason.INVALID,
                    "The score for " + part.name() + " must be from 0 to " + Show.points(rubric.outOf()) + ".");
        } else if (rubric.itemsOf(entry).size() < entry.items().size()) {
            throw new RefusedException(
                    Reason.CONFLICT, "An item has been removed from the rubric, so nothing was saved.");
        }
        Marks marks = new Marks(edit, assignment, grade.work().team());
        marks.remove(part.markId());
        marks.set(author(student, grade, basis), part.name(), rubric.outOf(), entry, basis, part.earlierFor(basis));
        log(student, part, Show.points(rubric.score(entry)));
        if (grade.courseAssignment().handMarking().released() && showsChange(student, part, entry, basis)) {
            tell(grade);
        }
    }

    public void takeBack(long student, Grade grade, MarkedPart part) {
        if (part.isMarked()) {
            new Marks(edit, assignment, grade.work().team()).remove(part.markId());
            log(student, part, "none");
            if (grade.courseAssignment().handMarking().released()) {
                tell(grade);
            }
        }
    }

    /** The same entry on other work is news only if that work has another penalty. */
    private boolean showsChange(long student, MarkedPart old, Mark.Entry entry, Mark.Basis basis) {
        Mark mark = old.mark();
        return mark == null
                || !old.rubric().entryOf(mark).equals(entry)
                || (!mark.basis().equals(basis)
                        && !grade(student).part(old.rubric()).net().equals(old.net()));
    }

    private void tell(Grade grade) {
        new Notices(edit).tell(grade.work().team(), assignment, Notices.Kind.MARK);
    }

    /** Refuses a change from someone who has not seen the mark as it is now. {@code seen} is its id, or 0 for none. */
    public void requireCurrent(MarkedPart part, long seen) {
        if (part.markId() != seen) {
            Mark mark = part.mark();
            throw new RefusedException(
                    Reason.CONFLICT,
                    (mark == null
                                    ? "Someone has taken this mark back"
                                    : new People(edit.sql(), edit.course())
                                                    .require(mark.marker())
                                                    .name() + " has marked this "
                                            + Show.points(part.rubric().score(mark)))
                            + " since you opened it, so nothing was saved.");
        }
    }

    /** A mark is kept with the author of the work, so that it follows the work when groups change. */
    private static long author(long student, Grade grade, Mark.Basis basis) {
        Optional<Long> ofFile = grade.work().written().attachments().stream()
                .filter(file -> Objects.equals(basis.attachment(), file.id()))
                .map(Attachment::author)
                .findFirst();
        Optional<Long> ofUpload = Optional.ofNullable(basis.submission())
                .flatMap(grade::scoredUpload)
                .map(scored -> scored.upload().author());
        if (ofFile.isPresent() != (basis.attachment() != null)
                || ofUpload.isPresent() != (basis.submission() != null)) {
            throw new RefusedException(Reason.CONFLICT, "That work is no longer this student's, so nothing was saved.");
        }
        return ofFile.or(() -> ofUpload).orElse(student);
    }

    private void log(long student, MarkedPart part, String score) {
        edit.log(
                assignment,
                student,
                "Mark on " + part.name() + ", out of "
                        + Show.points(part.rubric().outOf()) + ": "
                        + part.score().map(old -> Show.points(old) + " → ").orElse("") + score);
    }
}
