package org.pathmark.db;

import static org.pathmark.db.generated.Tables.RUBRIC;
import static org.pathmark.db.generated.Tables.RUBRIC_ITEM;

import org.pathmark.db.generated.tables.records.RubricItemRecord;
import org.pathmark.db.generated.tables.records.RubricRecord;

/** Writes the rubrics of one assignment. */
public record Rubrics(Edit edit, String assignment) {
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
