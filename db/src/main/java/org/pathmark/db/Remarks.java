package org.pathmark.db;

import static org.pathmark.db.generated.Tables.REMARK;

/** Writes what staff and students say about a submission. */
public record Remarks(Edit edit) {
    /** A request waits until it has an answer. */
    public enum Kind {
        COMMENT,
        REQUEST,
        ANSWER
    }

    /** Adds a remark. {@code place} names a file and a line, or is empty. */
    public void add(long submission, Kind kind, String place, String body) {
        if (kind == Kind.ANSWER) {
            edit.sql()
                    .update(REMARK)
                    .set(REMARK.WAITING, false)
                    .where(REMARK.SUBMISSION_ID.eq(submission))
                    .execute();
        }
        edit.sql()
                .insertInto(REMARK)
                .set(REMARK.SUBMISSION_ID, submission)
                .set(REMARK.AUTHOR_ID, edit.actor())
                .set(REMARK.WRITTEN_AT, edit.now())
                .set(REMARK.KIND, kind.name())
                .set(REMARK.PLACE, place)
                .set(REMARK.BODY, body)
                .set(REMARK.WAITING, kind == Kind.REQUEST)
                .execute();
    }
}
