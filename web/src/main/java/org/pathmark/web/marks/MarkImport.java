package org.pathmark.web.marks;

import com.google.common.collect.Streams;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.marks.MarkChanges;
import org.pathmark.db.Mark;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.Line;
import org.pathmark.formats.Sheet;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.RosterMatcher;
import org.pathmark.web.gradebook.Gradebook;

/**
 * What a table of marks would change. An empty cell changes nothing, and nor does one that holds what is stored.
 *
 * @param notes on each row that is skipped, and each mark that is replaced
 */
record MarkImport(List<Change> changes, List<String> notes) {
    private static final int MOST_NOTES = 50;

    record Change(long student, MarkedPart part, Mark.Entry entry) {}

    private record Slot(Set<Long> team, String part) {}

    private record Read(Sheet.Row row, Change change) {}

    static MarkImport of(ClassList table, Gradebook book, CourseAssignment courseAssignment) throws BadFileException {
        List<MarkColumns> columns =
                MarkColumns.find(table.sheet(), courseAssignment.handMarking().requireParts());
        RosterMatcher<Gradebook.Row> students =
                new RosterMatcher<>(book.rows(), row -> row.person().identity());
        Map<Slot, Read> read = new LinkedHashMap<>();
        List<String> skipped = new ArrayList<>();
        List<String> replaced = new ArrayList<>();
        for (ClassList.Listed listed : table.people()) {
            Sheet.Row row = listed.row();
            Gradebook.Row student = students.find(listed.identity()).orElse(null);
            if (student == null) {
                skipped.add("Line " + row.line().number() + " is skipped: no student here is "
                        + Line.quote(listed.identity().toString()) + ".");
                continue;
            }
            Grade grade = student.on(courseAssignment);
            for (MarkColumns column : columns) {
                MarkedPart part = grade.part(column.rubric());
                Mark.Entry entry = entry(row, column, part).orElse(null);
                if (entry == null) {
                    continue;
                }
                Change change = new Change(student.person().id(), part, entry);
                Read earlier = read.putIfAbsent(new Slot(grade.work().team(), part.name()), new Read(row, change));
                if (earlier != null && !earlier.change.entry.equals(entry)) {
                    throw row.line()
                            .fault("the mark on " + part.name() + " differs from that on line "
                                    + earlier.row.line().number() + ", which is for the same student or group");
                } else if (earlier == null && part.isMarked()) {
                    replaced.add("It replaces the mark of " + student.person().login() + " on " + part.name()
                            + ", which is " + Show.points(part.score().orElseThrow()) + ".");
                }
            }
        }
        Stream<String> lastChange = read.values().stream()
                .flatMap(each -> Stream.ofNullable(each.change.part.mark()))
                .map(Mark::at)
                .max(Comparator.naturalOrder())
                .map(at ->
                        "The marks that it replaces were last changed at " + at.truncatedTo(ChronoUnit.SECONDS) + ".")
                .stream();
        List<String> late = read.values().stream()
                .filter(each -> each.change.part.files().stream()
                        .anyMatch(file -> file.lateness().penaltyPercent().signum() > 0))
                .map(each -> "Line " + each.row.line().number() + ": the copy that counts for "
                        + each.change.part.name() + " is late, so its penalty comes off the mark.")
                .toList();
        return new MarkImport(
                read.values().stream().map(Read::change).toList(),
                Streams.concat(
                                first(skipped, "Further lines that are skipped"),
                                first(late, "Further late files"),
                                first(replaced, "Further marks that it replaces"),
                                lastChange)
                        .toList());
    }

    /** A mark keeps its rubric's items while its score stays the same. */
    private static Optional<Mark.Entry> entry(Sheet.Row row, MarkColumns column, MarkedPart part)
            throws BadFileException {
        Optional<BigDecimal> score = column.scoreIn(row).or(part::score);
        String comment = column.commentIn(row).orElse(part.comment());
        Mark mark = part.mark();
        if (score.isEmpty() && !comment.isEmpty()) {
            throw row.line().fault("there is a comment on " + part.name() + ", but no score");
        } else if (mark == null || !score.equals(part.score())) {
            return score.map(points -> Mark.Entry.ofScore(points.doubleValue(), comment));
        }
        return comment.equals(part.comment())
                ? Optional.empty()
                : Optional.of(part.rubric().entryOf(mark).saying(comment));
    }

    private static Stream<String> first(List<String> notes, String rest) {
        return Stream.concat(
                notes.stream().limit(MOST_NOTES),
                notes.size() > MOST_NOTES
                        ? Stream.of(rest + ": " + (notes.size() - MOST_NOTES) + ".")
                        : Stream.empty());
    }

    /** Each change is refused if its mark is no longer the one that this was worked out from. */
    void apply(MarkChanges marks, GradeInputs now) {
        for (Change change : changes) {
            Grade grade = now.transcript(change.student).on(marks.assignment());
            MarkedPart part = grade.part(grade.courseAssignment().handMarking().require(change.part.name()));
            marks.requireCurrent(part, change.part.markId());
            Mark old = part.mark();
            boolean sameScore = old != null
                    && part.rubric().entryOf(old).saying(change.entry.comment()).equals(change.entry);
            marks.give(
                    change.student, grade, part, change.entry, old != null && sameScore ? old.basis() : part.basis());
        }
    }
}
