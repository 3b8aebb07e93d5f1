package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;

import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Removes an assignment, and brings it back. Only a flag changes, so its queued runs go on and no work is lost. */
public record Removals(Edit edit) {
    /** Picks the rows, of any table, whose assignment has not been removed. */
    public static Condition isKept(Field<String> course, Field<String> assignment) {
        var gone = ASSIGNMENT.as("gone");
        return DSL.notExists(DSL.selectOne()
                .from(gone)
                .where(gone.COURSE_ID.eq(course), gone.ID.eq(assignment), gone.REMOVED.isTrue()));
    }

    public void set(String assignment, boolean removed) {
        int changed = edit.sql()
                .update(ASSIGNMENT)
                .set(ASSIGNMENT.REMOVED, removed)
                .where(
                        ASSIGNMENT.COURSE_ID.eq(edit.course()),
                        ASSIGNMENT.ID.eq(assignment),
                        ASSIGNMENT.REMOVED.ne(removed))
                .execute();
        if (changed > 0) {
            edit.log(assignment, null, removed ? "Removed the assignment" : "Brought the assignment back");
        }
    }
}
