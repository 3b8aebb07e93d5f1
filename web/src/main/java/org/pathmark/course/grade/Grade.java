package org.pathmark.course.grade;

import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.db.GradeOverride;
import org.pathmark.db.Rules;

/**
 * One student's grade on one assignment.
 *
 * @param scoredUploads one for each upload, oldest first
 * @param copies of the named files, oldest first
 * @param parts those that are marked by hand, or none if the marks are withheld
 */
public record Grade(
        StudentAssignment work,
        List<ScoredUpload> scoredUploads,
        @Nullable ScoredUpload counted,
        List<ScoredFile> copies,
        List<MarkedPart> parts,
        int lateDaysSpent) {
    private static final int TRIES_WHEN_STUCK = 3;

    static Grade of(StudentAssignment work, ToIntFunction<Arrival> daysCovered, int lateDaysSpent) {
        List<ScoredUpload> uploads = work.uploads().stream()
                .map(upload -> ScoredUpload.of(work, upload, daysCovered.applyAsInt(upload)))
                .toList();
        ScoredUpload counted = counted(work.courseAssignment().rules().counting(), uploads);
        List<ScoredFile> copies = work.written().attachments().stream()
                .map(copy -> ScoredFile.of(work, copy, daysCovered.applyAsInt(copy)))
                .toList();
        List<MarkedPart> parts = work.written().withheld()
                ? List.of()
                : work.courseAssignment().handMarking().rubrics().stream()
                        .map(rubric -> MarkedPart.of(rubric, work, uploads, counted, copies))
                        .toList();
        return new Grade(work, uploads, counted, copies, parts, lateDaysSpent);
    }

    /** A file from an LMS download takes the place of what the student sent here only if it is worth more. */
    private static @Nullable ScoredUpload counted(Rules.Counting counting, List<ScoredUpload> scoredUploads) {
        ScoredUpload counted = null;
        ScoredUpload own = null;
        for (ScoredUpload scored : scoredUploads) {
            if (scored.canCount()) {
                counted = counted == null || replaces(counting, scored, counted) ? scored : counted;
                own = !scored.upload().isBroughtIn() && (own == null || replaces(counting, scored, own)) ? scored : own;
                if (own != null
                        && counted.upload().isBroughtIn()
                        && counted.net().compareTo(own.net()) <= 0) {
                    counted = own;
                }
            }
        }
        return counted;
    }

    private static boolean replaces(Rules.Counting counting, ScoredUpload newer, ScoredUpload older) {
        int gain = newer.net().compareTo(older.net());
        return switch (counting) {
            case LATEST -> !newer.isLate() || gain > 0;
            case BEST -> gain > 0 || (gain == 0 && !newer.isLate());
            case LAST -> true;
        };
    }

    public CourseAssignment courseAssignment() {
        return work.courseAssignment();
    }

    /** Returns the grade, unless the student is excused or has nothing that counts. */
    public Optional<BigDecimal> points() {
        GradeOverride override = work.override();
        return override != null
                ? Optional.ofNullable(override.score())
                        .map(score -> ScoredUpload.scaled(score, override.outOf(), outOf()))
                : Stream.concat(
                                Stream.ofNullable(counted).map(ScoredUpload::net),
                                parts.stream().flatMap(part -> part.net().stream()))
                        .reduce(BigDecimal::add);
    }

    /** Returns what the grade is out of. An override is of the whole, whatever is hidden. */
    public double outOf() {
        return work.override() != null
                ? courseAssignment().maxScore()
                : parts.isEmpty()
                        ? work.outOf()
                        : courseAssignment().handMarking().plus(work.outOf());
    }

    /** Finds a part that is marked by hand. */
    public MarkedPart part(Rubric rubric) {
        return parts.stream()
                .filter(part -> part.name().equals(rubric.part()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the copy that counts of a file that the assignment asks for. */
    public Optional<ScoredFile> file(String name) {
        return ScoredFile.counting(copies, name, counted);
    }

    /** Tells whether there is an upload, a named file or a mark that counts. */
    public boolean hasWork() {
        return counted != null
                || parts.stream().anyMatch(MarkedPart::isMarked)
                || (courseAssignment().handMarking().hasParts()
                        && copies.stream().anyMatch(copy -> !copy.lateness().closedOut() && !copy.isUndecided()));
    }

    /** Tells whether there is work with a part that has yet to be marked. */
    public boolean isUnmarked() {
        return work.override() == null && hasWork() && !parts.stream().allMatch(MarkedPart::isMarked);
    }

    /** Tells whether the grade leaves out the parts that are marked by hand, since their marks are not released. */
    public boolean awaitsRelease() {
        return work.override() == null
                && parts.isEmpty()
                && courseAssignment().handMarking().hasParts();
    }

    /** Tells whether the work has changed since one of its parts was marked. */
    public boolean isChangedSinceMarking() {
        return work.override() == null && parts.stream().anyMatch(MarkedPart::changedSince);
    }

    /** Tells whether the grade leaves hidden cases out. */
    public boolean isPartial() {
        return work.override() == null && work.isPartial();
    }

    /** Returns the grade as a table shows it: a number, EX, or nothing. */
    public String text() {
        return work.isExcused() ? "EX" : Show.points(points().orElse(null));
    }

    public String textOrNone() {
        return text().isEmpty() ? "none" : text();
    }

    /** Tells whether an upload that is still being graded could change the grade. */
    public boolean isPending() {
        return work.override() == null
                && work.uploads().stream().anyMatch(upload -> upload.status().isPending());
    }

    public boolean isLate() {
        return (counted != null && counted.isLate())
                || parts.stream().anyMatch(part -> part.lateness().isLate());
    }

    /** Tells whether there is no grade, although the due time has passed. */
    public boolean isMissingAt(Instant now) {
        Deadline deadline = work.deadline();
        return !hasWork() && work.override() == null && deadline.daysLate(now) > 0;
    }

    public boolean isNotStarted() {
        return scoredUploads.isEmpty() && !hasWork() && work.override() == null;
    }

    /** Tells whether the last three uploads gained nothing, short of full marks. Scores on other versions are not compared. */
    public boolean isStuck() {
        List<ScoredUpload> alike = scoredUploads.stream()
                .filter(scored -> scored.upload().version()
                        == scoredUploads.getLast().upload().version())
                .toList();
        int earlier = alike.size() - TRIES_WHEN_STUCK;
        return earlier >= 0
                && work.override() == null
                && !alike.getLast().upload().status().isPending()
                && best(scoredUploads) < work.outOf()
                && best(alike) <= best(alike.subList(0, earlier));
    }

    private static double best(List<ScoredUpload> some) {
        return some.stream()
                .mapToDouble(scored -> scored.points().doubleValue())
                .max()
                .orElse(0);
    }

    public Optional<ScoredUpload> latest() {
        return Optional.ofNullable(Iterables.getLast(scoredUploads, null));
    }

    public Optional<ScoredUpload> scoredUpload(long submission) {
        return scoredUploads.stream()
                .filter(scored -> scored.upload().id() == submission)
                .findFirst();
    }
}
