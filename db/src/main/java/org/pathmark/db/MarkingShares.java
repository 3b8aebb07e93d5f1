package org.pathmark.db;

import static org.pathmark.db.generated.Tables.SECTION_SHARE;
import static org.pathmark.db.generated.Tables.STUDENT_SHARE;

import java.util.Map;
import org.pathmark.db.generated.tables.records.SectionShareRecord;
import org.pathmark.db.generated.tables.records.StudentShareRecord;

/** Writes who is to mark whose work on one part. Each way of sharing replaces any other. */
public record MarkingShares(Edit edit, String assignment, String part) {
    /** Takes each student's marker. */
    public void byStudent(Map<Long, Long> markers) {
        clear();
        edit.sql()
                .batchInsert(markers.entrySet().stream()
                        .map(share -> new StudentShareRecord(
                                edit.course(), assignment, part, share.getKey(), share.getValue()))
                        .toList())
                .execute();
    }

    /** Takes each section's marker. */
    public void bySection(Map<String, Long> markers) {
        clear();
        markers.forEach((section, marker) ->
                edit.sql().executeInsert(new SectionShareRecord(edit.course(), assignment, part, section, marker)));
    }

    public void clear() {
        edit.sql()
                .deleteFrom(STUDENT_SHARE)
                .where(
                        STUDENT_SHARE.COURSE_ID.eq(edit.course()),
                        STUDENT_SHARE.ASSIGNMENT_ID.eq(assignment),
                        STUDENT_SHARE.PART.eq(part))
                .execute();
        edit.sql()
                .deleteFrom(SECTION_SHARE)
                .where(
                        SECTION_SHARE.COURSE_ID.eq(edit.course()),
                        SECTION_SHARE.ASSIGNMENT_ID.eq(assignment),
                        SECTION_SHARE.PART.eq(part))
                .execute();
    }
}
