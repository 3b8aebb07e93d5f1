package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.REMARK;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.course.submission.Attempt;
import org.pathmark.db.Remarks;
import org.pathmark.db.Removals;

/**
 * Something said about a submission.
 *
 * @param line null if it is about the whole submission
 * @param waiting whether it is a regrade request with no answer yet
 * @param editor the name of whoever last changed its text, or null if nobody has
 */
public record Remark(
        long id,
        long submission,
        String assignment,
        long authorId,
        String author,
        Instant at,
        Remarks.Kind kind,
        @Nullable SourceLine line,
        String body,
        boolean waiting,
        @Nullable String editor,
        @Nullable Instant editedAt) {
    /** Reads a course's remarks, oldest first. */
    public static List<Remark> read(DSLContext sql, Membership member, Condition which) {
        var editor = ENROLLMENT.as("editor");
        return sql.select(
                        REMARK.ID,
                        REMARK.SUBMISSION_ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        REMARK.AUTHOR_ID,
                        ENROLLMENT.NAME,
                        REMARK.WRITTEN_AT,
                        REMARK.KIND.convertFrom(Remarks.Kind::valueOf),
                        REMARK.PLACE.convertFrom(SourceLine::parse),
                        REMARK.BODY,
                        REMARK.WAITING,
                        editor.NAME,
                        REMARK.EDITED_AT)
                .from(REMARK)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(REMARK.SUBMISSION_ID))
                .join(ENROLLMENT)
                .on(ENROLLMENT.COURSE_ID.eq(SUBMISSION.COURSE_ID), ENROLLMENT.ACCOUNT_ID.eq(REMARK.AUTHOR_ID))
                .leftJoin(editor)
                .on(editor.COURSE_ID.eq(SUBMISSION.COURSE_ID), editor.ACCOUNT_ID.eq(REMARK.EDITOR_ID))
                .where(
                        SUBMISSION.COURSE_ID.eq(member.course()),
                        Removals.isKept(SUBMISSION.COURSE_ID, SUBMISSION.ASSIGNMENT_ID),
                        REMARK.REMOVED.isFalse(),
                        which)
                .orderBy(REMARK.ID)
                .fetch(Records.mapping(Remark::new));
    }

    public static List<Remark> on(DSLContext sql, Attempt attempt) {
        return read(sql, attempt.member(), REMARK.SUBMISSION_ID.eq(attempt.id()));
    }

    /** Tells whether someone may edit or remove it. A student's request stays as it was answered. */
    public boolean isOpenTo(Membership member) {
        return member.isInstructor()
                || (authorId == member.viewer().id() && (member.isStaff() || (waiting && !member.archived())));
    }
}
