package org.pathmark.course.assignment;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.pathmark.db.Mark;

/**
 * One part that is marked by hand, with the items that markers pick from.
 *
 * @param fromZero whether a mark starts at 0, and not at full marks
 */
public record Rubric(String part, double outOf, boolean fromZero, List<Item> items) {
    /** One item. Its points are negative for a deduction, and are scaled to what the part is worth now. */
    public record Item(long id, String label, double points) {}

    /** Returns the items that a mark has. One that was removed is not among them. */
    public List<Item> itemsOf(Mark.Entry entry) {
        return items.stream().filter(item -> entry.items().contains(item.id())).toList();
    }

    /** Returns a mark's entry as it would be made now: scaled to today's points, and without items that are gone. */
    public Mark.Entry entryOf(Mark mark) {
        Mark.Entry entry = mark.entry();
        double scale = outOf / mark.outOf();
        return new Mark.Entry(
                entry.score() == null ? null : Math.min(outOf, entry.score() * scale),
                itemsOf(entry).stream().map(Item::id).collect(toSet()),
                entry.adjustment() * scale,
                entry.comment());
    }

    public BigDecimal score(Mark mark) {
        return score(entryOf(mark));
    }

    /** Returns the score, from 0 to full marks, of an entry that is made now. */
    public BigDecimal score(Mark.Entry entry) {
        double score = entry.score() != null
                ? entry.score()
                : (fromZero ? 0 : outOf)
                        + itemsOf(entry).stream().mapToDouble(Item::points).sum()
                        + entry.adjustment();
        // Rounding first to 6 places keeps an error in the last bit from deciding a half.
        return BigDecimal.valueOf(Math.clamp(score, 0, outOf))
                .setScale(6, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.HALF_UP);
    }
}
