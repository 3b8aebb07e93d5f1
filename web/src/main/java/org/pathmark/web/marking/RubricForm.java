package org.pathmark.web.marking;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.BadRequestResponse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.db.Rubrics;
import org.pathmark.web.page.Form;

/**
 * A rubric as its form would have it.
 *
 * @param old the rubric that the form showed
 * @param rows the items that are kept or added, in order
 */
public record RubricForm(Rubric old, boolean fromZero, List<Row> rows) {
    /** How many items one sending can add. */
    public static final int NEW_ROWS = 4;

    public static final int LONGEST_LABEL = 500;
    private static final int MOST_ITEMS = 50;
    private static final int MOST_POINTS = 9999;

    /**
     * One item.
     *
     * @param item null for a new one
     * @param rank orders the rows
     */
    public record Row(Rubric.@Nullable Item item, String label, double points, double rank) {
        /** A field rounds points that have been scaled, which is no change. */
        boolean changesPoints() {
            return item != null && !MarkForm.field(item.points()).equals(MarkForm.field(points));
        }
    }

    private enum Start {
        FULL,
        ZERO
    }

    static RubricForm read(Form form, Rubric old) {
        boolean fromZero = form.choice("start", "The start", Start.class) == Start.ZERO;
        List<Row> rows = new ArrayList<>();
        int place = 0;
        for (Rubric.Item item : old.items()) {
            place++;
            if (!form.isTicked("remove-" + item.id())) {
                rows.add(row(form, Long.toString(item.id()), item, place, fromZero));
            }
        }
        for (int added = 1; added <= NEW_ROWS; added++) {
            String key = "new" + added;
            if (!form.optionalText("label-" + key, "A label", LONGEST_LABEL).isEmpty()
                    || !form.optionalText("points-" + key, "Points", Form.LINE).isEmpty()) {
                rows.add(row(form, key, null, place + added, fromZero));
            }
        }
        if (rows.size() > MOST_ITEMS) {
            throw new BadRequestResponse("A rubric has at most " + MOST_ITEMS + " items.");
        }
        rows.sort(comparingDouble(Row::rank));
        return new RubricForm(old, fromZero, rows);
    }

    /** Points without a sign lead away from the start. A row that is moved passes the one that has its new place. */
    private static Row row(Form form, String key, Rubric.@Nullable Item item, int place, boolean fromZero) {
        String label =
                form.text("label-" + key, "Each item's label", LONGEST_LABEL).replaceAll("\\s+", " ");
        String name = "The points field of \"" + label + "\"";
        boolean signed = form.text("points-" + key, name, Form.LINE).matches("[-+].*");
        double points = requireNonNull(form.number("points-" + key, name, -MOST_POINTS, MOST_POINTS));
        int wanted = requireNonNullElse(form.whole("place-" + key, "A place", 1, MOST_ITEMS + NEW_ROWS), place);
        return new Row(
                item, label, signed || fromZero ? points : 0 - points, wanted + Integer.signum(wanted - place) / 2.0);
    }

    /** Writes an item's points as its field takes them. */
    public static String field(Rubric.Item item) {
        return (item.points() > 0 ? "+" : "") + MarkForm.field(item.points());
    }

    boolean couldMoveGrades() {
        return fromZero != old.fromZero()
                || !removed().isEmpty()
                || rows.stream().anyMatch(Row::changesPoints);
    }

    private List<Rubric.Item> removed() {
        return old.items().stream()
                .filter(item -> rows.stream().noneMatch(row -> item.equals(row.item())))
                .toList();
    }

    void apply(Rubrics rubrics) {
        if (fromZero != old.fromZero()) {
            rubrics.start(old.part(), fromZero);
        }
        removed().forEach(item -> rubrics.remove(item.id()));
        int place = 0;
        for (Row row : rows) {
            place++;
            Rubric.Item item = row.item();
            if (item == null) {
                rubrics.add(old.part(), place, row.label(), row.points(), old.outOf());
            } else {
                rubrics.describe(item.id(), place, row.label());
                if (row.changesPoints()) {
                    rubrics.setPoints(item.id(), row.points(), old.outOf());
                }
            }
        }
    }
}
