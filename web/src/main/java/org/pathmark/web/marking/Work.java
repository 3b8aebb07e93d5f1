package org.pathmark.web.marking;

import java.util.List;
import java.util.Optional;
import org.pathmark.course.Show;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.grade.ScoredUpload;

/**
 * One student's or group's work on one part.
 *
 * @param student who stands for the group
 * @param title their names, or a pseudonym
 * @param marker in whose share it is, or {@link #NOBODY}
 */
public record Work(long student, String title, Grade grade, MarkedPart part, long marker) {
    public static final long NOBODY = 0;

    /** Tells whether a grade depends on its marks. */
    static boolean needsMarking(Grade grade) {
        return grade.work().override() == null && grade.hasWork();
    }

    boolean isBy(long author) {
        return grade.work().team().contains(author);
    }

    /** Returns the files that the part is marked on, and that were not sent. */
    public List<String> missing() {
        return grade.courseAssignment().handMarking().filesOf(part.rubric()).stream()
                .filter(name -> grade.file(name).isEmpty())
                .toList();
    }

    /** Returns the upload that goes with the part. */
    public Optional<ScoredUpload> upload() {
        return Optional.ofNullable(part.basis().submission()).flatMap(grade::scoredUpload);
    }

    /** Returns the score as a page shows it. */
    public String score() {
        return part.score()
                .map(score ->
                        Show.points(score) + " / " + Show.points(part.rubric().outOf()))
                .orElse("Not marked");
    }
}
