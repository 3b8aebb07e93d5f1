package org.pathmark.web.marking;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.primitives.Longs;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Show;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.marks.MarkChanges;
import org.pathmark.db.Edit;
import org.pathmark.db.Mark;
import org.pathmark.web.page.Form;

/**
 * A mark as the marking page sends it.
 *
 * @param entry null to take the mark back
 * @param seen the id of the mark that the page showed
 * @param outOf what the page said that the part is worth
 */
public record MarkForm(Mark.@Nullable Entry entry, long seen, Mark.Basis basis, double outOf) {
    private static final int MOST_POINTS = 9999;
    private static final Mark.Entry EMPTY = new Mark.Entry(null, Set.of(), 0, "");

    private enum Change {
        NONE,
        /** A form with nothing in it is no mark, so that undoing a slip gives nobody full marks. */
        SAVE,
        CONFIRM,
        TAKE_BACK
    }

    /** Reads the form, unless it asks for no change. */
    static Optional<MarkForm> read(Form form) {
        Change change = form.choice("change", "The change", Change.class);
        if (change == Change.NONE) {
            return Optional.empty();
        }
        Mark.Entry entry = entry(form);
        return Optional.of(new MarkForm(
                change == Change.TAKE_BACK || (change == Change.SAVE && entry.equals(EMPTY)) ? null : entry,
                id(form.text("mark", "The mark that the page showed", Form.LINE)),
                new Mark.Basis(optionalId(form, "upload"), optionalId(form, "attachment")),
                requireNonNullElse(form.number("outOf", "What the part is worth", 0, Integer.MAX_VALUE), 0.0)));
    }

    private static Mark.Entry entry(Form form) {
        String comment = form.optionalText("comment", "The comment", MarkChanges.LONGEST_COMMENT);
        Double score = form.number("score", "The score", 0, MOST_POINTS);
        Double adjustment = form.number("adjustment", "The adjustment", -MOST_POINTS, MOST_POINTS);
        return score != null
                ? Mark.Entry.ofScore(score, comment)
                : new Mark.Entry(
                        null,
                        form.context().formParams("items").stream()
                                .map(MarkForm::id)
                                .collect(toSet()),
                        adjustment == null || adjustment == 0 ? 0 : adjustment,
                        comment);
    }

    private static @Nullable Long optionalId(Form form, String name) {
        String text = form.optionalText(name, "The " + name, Form.LINE);
        return text.isEmpty() ? null : id(text);
    }

    private static long id(String text) {
        return Optional.ofNullable(Longs.tryParse(text))
                .orElseThrow(() -> new BadRequestResponse("An id in the form is not a number."));
    }

    /** Writes points as a field takes them. */
    public static String field(double points) {
        return BigDecimal.valueOf(points)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Asking for just what is stored changes nothing and conflicts with nothing, as when an answer was lost. */
    void apply(Edit edit, RequestedPart asked, long student) {
        MarkChanges marks =
                new MarkChanges(edit, asked.staff(), asked.courseAssignment().id());
        Grade grade = marks.grade(student);
        MarkedPart part = grade.part(asked.rubric());
        Mark.Entry stored = part.mark() == null ? null : part.rubric().entryOf(part.mark());
        boolean confirms = part.changedSince() && part.markId() == seen;
        if (Objects.equals(stored, entry) && !confirms) {
            return;
        }
        marks.requireCurrent(part, seen);
        if (entry == null) {
            marks.takeBack(student, grade, part);
        } else if (!field(outOf).equals(field(part.rubric().outOf()))) {
            throw new ConflictResponse("This part is now worth "
                    + Show.points(part.rubric().outOf()) + " points, so nothing was saved. Check the mark.");
        } else {
            marks.give(student, grade, part, entry, basis);
        }
    }
}
