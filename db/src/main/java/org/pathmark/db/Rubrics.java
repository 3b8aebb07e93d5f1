package org.pathmark.db;

import static org.pathmark.db.generated.Tables.MARK;
import static org.pathmark.db.generated.Tables.RUBRIC;
import static org.pathmark.db.generated.Tables.RUBRIC_ITEM;

import com.google.common.base.Joiner;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pathmark.db.generated.tables.records.MarkRecord;
import org.pathmark.db.generated.tables.records.RubricItemRecord;
import org.pathmark.db.generated.tables.records.RubricRecord;

/** Writes the rubrics of one assignment. */
public record Rubrics(Edit edit, String assignment) {
    public void start(String part, boolean fromZero) {
        edit.sql()
                .insertInto(RUBRIC)
                .values(edit.course(), assignment, part, fromZero)
                .onDuplicateKeyUpdate()
                .set(RUBRIC.FROM_ZERO, fromZero)
                .execute();
        edit.log(assignment, null, title(part) + ". Marks start from " + (fromZero ? "zero" : "full marks"));
    }

    /** Adds an item. {@code outOf} is what the part is worth now. */
    public void add(String part, int place, String label, double points, double outOf) {
        RubricItemRecord item = new RubricItemRecord()
                .with(RUBRIC_ITEM.COURSE_ID, edit.course())
                .with(RUBRIC_ITEM.ASSIGNMENT_ID, assignment)
                .with(RUBRIC_ITEM.PART, part)
                .with(RUBRIC_ITEM.ORDINAL, place)
                .with(RUBRIC_ITEM.LABEL, label)
                .with(RUBRIC_ITEM.POINTS, points)
                .with(RUBRIC_ITEM.OUT_OF, outOf);
        edit.sql().executeInsert(item);
        edit.log(assignment, null, title(item) + ". Added, with points: " + edit.show(points));
    }

    public void describe(long id, int place, String label) {
        RubricItemRecord item = item(id);
        String title = title(item);
        edit.store(item.with(RUBRIC_ITEM.ORDINAL, place).with(RUBRIC_ITEM.LABEL, label), assignment, null, title);
    }

    public void setPoints(long id, double points, double outOf) {
        RubricItemRecord item = item(id);
        double shown = Math.rint(100 * item.getPoints() * outOf / item.getOutOf()) / 100;
        item.with(RUBRIC_ITEM.POINTS, points).with(RUBRIC_ITEM.OUT_OF, outOf).update();
        edit.log(assignment, null, title(item) + ". points: " + edit.show(shown) + " → " + edit.show(points));
    }

    /** Takes an item out of the marks too, since a restored database may use its id again. No score depends on that. */
    public void remove(long id) {
        RubricItemRecord item = item(id);
        edit.log(assignment, null, title(item) + ". Removed");
        item.delete();
        List<MarkRecord> changed = new ArrayList<>();
        for (MarkRecord mark : edit.sql()
                .fetch(
                        MARK,
                        MARK.COURSE_ID.eq(edit.course()),
                        MARK.ASSIGNMENT_ID.eq(assignment),
                        MARK.PART.eq(item.getPart()))) {
            Set<Long> items = Mark.of(mark).entry().items();
            if (items.contains(id)) {
                changed.add(mark.with(MARK.ITEMS, Joiner.on(',').join(Sets.difference(items, Set.of(id)))));
            }
        }
        edit.sql().batchUpdate(changed).execute();
    }

    private RubricItemRecord item(long id) {
        return edit.sql()
                .fetchSingle(
                        RUBRIC_ITEM,
                        RUBRIC_ITEM.ID.eq(id),
                        RUBRIC_ITEM.COURSE_ID.eq(edit.course()),
                        RUBRIC_ITEM.ASSIGNMENT_ID.eq(assignment));
    }

    private static String title(RubricItemRecord item) {
        return title(item.getPart()) + ", item \"" + item.getLabel() + "\"";
    }

    private static String title(String part) {
        return "Rubric of " + part;
    }

    void copyFrom(String course) {
        for (RubricRecord rubric :
                edit.sql().fetch(RUBRIC, RUBRIC.COURSE_ID.eq(course), RUBRIC.ASSIGNMENT_ID.eq(assignment))) {
            edit.sql()
                    .executeInsert(new RubricRecord(edit.course(), assignment, rubric.getPart(), rubric.getFromZero()));
        }
        for (RubricItemRecord item : edit.sql()
                .fetch(RUBRIC_ITEM, RUBRIC_ITEM.COURSE_ID.eq(course), RUBRIC_ITEM.ASSIGNMENT_ID.eq(assignment))) {
            edit.sql().executeInsert(item.copy().with(RUBRIC_ITEM.COURSE_ID, edit.course()));
        }
    }
}
