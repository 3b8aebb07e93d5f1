package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.RULING;

import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AssignmentRecord;
import org.pathmark.db.generated.tables.records.ExtensionRecord;
import org.pathmark.db.generated.tables.records.RulingRecord;

/** Writes what decides an assignment's grades beside its runs: rules, extensions and overrides. */
public record Policies(Edit edit, String assignment) {
    public void setRules(Rules rules) {
        AssignmentRecord row = row();
        rules.writeTo(row);
        edit.store(row, assignment, null, "Rules");
    }

    public void releaseHidden(boolean released) {
        edit.store(row().with(ASSIGNMENT.HIDDEN_RELEASED, released), assignment, null, "Hidden cases");
    }

    public void releaseMarks(boolean released) {
        edit.store(row().with(ASSIGNMENT.MARKS_RELEASED, released), assignment, null, "Marks");
    }

    private AssignmentRecord row() {
        return edit.sql().fetchSingle(ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(edit.course()), ASSIGNMENT.ID.eq(assignment));
    }

    /** Returns a student's own extension as it is within the edit. */
    public Extension extension(long student) {
        return edit.sql()
                .fetchOptional(
                        EXTENSION,
                        EXTENSION.COURSE_ID.eq(edit.course()),
                        EXTENSION.ACCOUNT_ID.eq(student),
                        EXTENSION.ASSIGNMENT_ID.eq(assignment))
                .map(Extension::of)
                .orElse(Extension.NONE);
    }

    public void extend(long student, Extension extension) {
        ExtensionRecord row = edit.sql()
                .fetchOptional(
                        EXTENSION,
                        EXTENSION.COURSE_ID.eq(edit.course()),
                        EXTENSION.ACCOUNT_ID.eq(student),
                        EXTENSION.ASSIGNMENT_ID.eq(assignment))
                .orElseGet(() -> edit.sql()
                        .newRecord(EXTENSION)
                        .with(EXTENSION.COURSE_ID, edit.course())
                        .with(EXTENSION.ACCOUNT_ID, student)
                        .with(EXTENSION.ASSIGNMENT_ID, assignment));
        row.setDueAt(extension.due());
        row.setCloseAt(extension.close());
        row.setAttempts(extension.attempts());
        edit.store(row, assignment, student, "Extension");
    }

    /** Sets an override, or takes it back. */
    public void setOverride(long student, @Nullable GradeOverride override) {
        edit.sql()
                .deleteFrom(RULING)
                .where(
                        RULING.COURSE_ID.eq(edit.course()),
                        RULING.ACCOUNT_ID.eq(student),
                        RULING.ASSIGNMENT_ID.eq(assignment))
                .execute();
        if (override != null) {
            edit.sql()
                    .executeInsert(new RulingRecord(
                            edit.course(), student, assignment, override.score(), override.reason(), override.outOf()));
        }
    }
}
