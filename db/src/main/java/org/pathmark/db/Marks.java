package org.pathmark.db;

import static org.pathmark.db.generated.Tables.MARK;

import com.google.common.base.Joiner;
import java.util.Set;
import org.pathmark.db.generated.tables.records.MarkRecord;

/** Writes the marks on one assignment. */
public record Marks(Edit edit, String assignment) {
    /** Stores a mark for the author of the work, in place of any that they had on that part. */
    public void set(long author, String part, double outOf, Mark.Entry entry, Mark.Basis basis) {
        clear(Set.of(author), part);
        edit.sql()
                .executeInsert(new MarkRecord()
                        .with(MARK.COURSE_ID, edit.course())
                        .with(MARK.ASSIGNMENT_ID, assignment)
                        .with(MARK.PART, part)
                        .with(MARK.ACCOUNT_ID, author)
                        .with(MARK.SCORE, entry.score())
                        .with(MARK.ITEMS, Joiner.on(',').join(entry.items()))
                        .with(MARK.ADJUSTMENT, entry.adjustment())
                        .with(MARK.OUT_OF, outOf)
                        .with(MARK.BODY, entry.comment())
                        .with(MARK.SUBMISSION_ID, basis.submission())
                        .with(MARK.ATTACHMENT_ID, basis.attachment())
                        .with(MARK.MARKER_ID, edit.actor())
                        .with(MARK.MARKED_AT, edit.now()));
    }

    public void clear(Set<Long> students, String part) {
        edit.sql()
                .deleteFrom(MARK)
                .where(
                        MARK.COURSE_ID.eq(edit.course()),
                        MARK.ACCOUNT_ID.in(students),
                        MARK.ASSIGNMENT_ID.eq(assignment),
                        MARK.PART.eq(part))
                .execute();
        Revisions.renew(edit.sql(), edit.course(), students);
    }
}
