package org.pathmark.course.grade;

import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.db.Mark;

/**
 * One part that is marked by hand, in one grade.
 *
 * @param mark null until it is marked
 * @param files the copies that count of the files that it is marked on
 * @param basis the work that there is to mark now
 * @param lateness of the work that was marked, so that nothing which is sent later costs the mark anything
 * @param kept what it is worth at least, for earlier work that was marked too
 * @param changedSince whether work has arrived, or other work has come to count, since it was marked
 */
public record MarkedPart(
        Rubric rubric,
        @Nullable Mark mark,
        List<ScoredFile> files,
        Mark.Basis basis,
        Lateness lateness,
        BigDecimal kept,
        boolean changedSince) {
    static MarkedPart of(
            Rubric rubric,
            StudentAssignment work,
            List<ScoredUpload> uploads,
            @Nullable ScoredUpload counted,
            List<ScoredFile> copies) {
        // An upload that its author may still withdraw is not marked yet.
        List<ScoredFile> taken =
                copies.stream().filter(copy -> !copy.isUndecided()).toList();
        List<ScoredFile> files = work.courseAssignment().handMarking().filesOf(rubric).stream()
                .flatMap(name -> ScoredFile.counting(taken, name, counted).stream())
                .toList();
        List<SubmissionSummary> sent = uploads.stream()
                .filter(scored -> !scored.upload().trial() && !scored.lateness().closedOut())
                .map(ScoredUpload::upload)
                .filter(each -> !each.isUndecided())
                .toList();
        SubmissionSummary upload = counted != null ? counted.upload() : Iterables.getLast(sent, null);
        Mark.Basis basis = new Mark.Basis(
                upload == null ? null : upload.id(),
                files.stream()
                        .map(ScoredFile::attachment)
                        .max(Arrival.ORDER)
                        .map(Attachment::id)
                        .orElse(null));
        Mark mark = work.written().mark(rubric.part(), basis).orElse(null);
        return mark == null
                ? new MarkedPart(rubric, null, files, basis, Lateness.NONE, BigDecimal.ZERO, false)
                : new MarkedPart(
                        rubric,
                        mark,
                        files,
                        basis,
                        latenessOf(mark.basis(), uploads, copies),
                        kept(rubric, mark, uploads, copies),
                        !basis.equals(mark.basis())
                                || sent.stream().anyMatch(each -> each.at().isAfter(mark.at())));
    }

    private static BigDecimal kept(Rubric rubric, Mark mark, List<ScoredUpload> uploads, List<ScoredFile> copies) {
        Mark.Earlier earlier = mark.earlier();
        return earlier == null
                ? BigDecimal.ZERO
                : worth(
                        rubric.score(mark).min(rubric.score(Mark.Entry.ofScore(earlier.share() * rubric.outOf(), ""))),
                        latenessOf(earlier.basis(), uploads, copies));
    }

    private static BigDecimal worth(BigDecimal score, Lateness lateness) {
        return lateness.net(lateness.closedOut() ? BigDecimal.ZERO : score);
    }

    private static Lateness latenessOf(Mark.Basis marked, List<ScoredUpload> uploads, List<ScoredFile> copies) {
        return Stream.concat(
                        copies.stream()
                                .filter(copy -> Objects.equals(
                                        marked.attachment(), copy.attachment().id()))
                                .map(ScoredFile::lateness),
                        uploads.stream()
                                .filter(scored -> Objects.equals(
                                        marked.submission(), scored.upload().id()))
                                .map(ScoredUpload::lateness))
                .findFirst()
                .orElse(Lateness.NONE);
    }

    public String name() {
        return rubric.part();
    }

    public boolean isMarked() {
        return mark != null;
    }

    /** Returns the id of its mark, which is new with each change, or 0 for none. */
    public long markId() {
        return mark == null ? 0 : mark.id();
    }

    public String comment() {
        return mark == null ? "" : mark.entry().comment();
    }

    /** Returns the items of the rubric that it was given. */
    public List<Rubric.Item> items() {
        return mark == null ? List.of() : rubric.itemsOf(mark.entry());
    }

    /** Returns the score that it was given, before any penalty. */
    public Optional<BigDecimal> score() {
        return Optional.ofNullable(mark).map(rubric::score);
    }

    /** Returns what it adds to the grade. */
    public Optional<BigDecimal> net() {
        return score().map(score -> worth(score, lateness).max(kept));
    }

    /** Tells whether earlier work, with less of a penalty, decides what it is worth. */
    public boolean isKept() {
        return score().filter(score -> kept.compareTo(worth(score, lateness)) > 0)
                .isPresent();
    }

    /** Returns what a new mark on some work must remember of this one. */
    public Mark.@Nullable Earlier earlierFor(Mark.Basis next) {
        if (mark == null) {
            return null;
        }
        return mark.basis().equals(next) || isKept()
                ? mark.earlier()
                : new Mark.Earlier(mark.basis(), rubric.score(mark).doubleValue() / rubric.outOf());
    }
}
