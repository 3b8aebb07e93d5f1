package org.pathmark.db;

import static org.pathmark.db.generated.Tables.MARK;

import com.google.common.base.Joiner;
import java.util.Set;
import org.jooq.Condition;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.MarkRecord;

/** Writes one student's or group's marks on an assignment.  */
public record Marks(Edit edit, String assignment, Set<Long> group) {
    /** Stores a mark for the author of the work, in place of any that they had on that part. */
    public void set(
            long author,
            String part,
            double outOf,
            Mark.Entry entry,
            Mark.Basis basis,
            Mark.@Nullable Earlier earlier) {
        delete(MARK.ACCOUNT_ID.eq(author).and(MARK.PART.eq(part)));
        MarkRecord row = new MarkRecord()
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
                .with(MARK.MARKED_AT, edit.now());
        if (earlier != null) {
            row.setEarlierSubmissionId(earlier.basis().submission());
            row.setEarlierAttachmentId(earlier.basis().attachment());
            row.setEarlierShare(earlier.share());
        }
        edit.sql().executeInsert(row);
    }

    public void remove(long mark) {
        delete(MARK.ID.eq(mark));
    }

    private void delete(Condition which) {
        edit.sql()
                .deleteFrom(MARK)
                .where(MARK.COURSE_ID.eq(edit.course()), MARK.ASSIGNMENT_ID.eq(assignment), which)
                .execute();
        Revisions.renew(edit.sql(), edit.course(), group);
    }
}
