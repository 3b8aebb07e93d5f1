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
        long id = edit.sql()
                .insertInto(REMARK)
                .set(REMARK.SUBMISSION_ID, submission)
                .set(REMARK.AUTHOR_ID, edit.actor())
                .set(REMARK.WRITTEN_AT, edit.now())
                .set(REMARK.KIND, kind.name())
                .set(REMARK.PLACE, place)
                .set(REMARK.BODY, body)
                .set(REMARK.WAITING, kind == Kind.REQUEST)
                .returningResult(REMARK.ID)
                .fetchSingle()
                .value1();
        if (kind == Kind.ANSWER) {
            edit.sql()
                    .update(REMARK)
                    .set(REMARK.WAITING, false)
                    .set(REMARK.ANSWER_ID, id)
                    .where(REMARK.SUBMISSION_ID.eq(submission), REMARK.WAITING.isTrue())
                    .execute();
        }
        new Notices(edit).tellOfRemark(id, submission, Notices.Kind.valueOf(kind.name()));
    }

    public void rewrite(long remark, String body) {
        edit.sql()
                .update(REMARK)
                .set(REMARK.BODY, body)
                .set(REMARK.EDITED_AT, edit.now())
                .set(REMARK.EDITOR_ID, edit.actor())
                .where(REMARK.ID.eq(remark))
                .execute();
    }

    /** Removes a remark. Any request that it answered waits again. */
    public void remove(long remark) {
        new Notices(edit).withdrawRemark(remark);
        edit.sql()
                .update(REMARK)
                .set(REMARK.REMOVED, true)
                .set(REMARK.WAITING, false)
                .where(REMARK.ID.eq(remark))
                .execute();
        edit.sql()
                .update(REMARK)
                .set(REMARK.WAITING, true)
                .setNull(REMARK.ANSWER_ID)
                .where(REMARK.ANSWER_ID.eq(remark), REMARK.REMOVED.isFalse())
                .execute();
    }
}
