package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.REMARK;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.pathmark.course.people.Membership;
import org.pathmark.course.submission.Attempt;
import org.pathmark.db.Remarks;
import org.pathmark.db.Removals;

/**
 * Something said about a submission.
 *
 * @param place a file and a line, or empty
 * @param waiting whether it is a regrade request with no answer yet
 */
public record Remark(
        long id,
        long submission,
        String assignment,
        String author,
        Instant at,
        Remarks.Kind kind,
        String place,
        String body,
        boolean waiting) {
    /** Reads a course's remarks, oldest first. */
    public static List<Remark> read(DSLContext sql, Membership member, Condition which) {
        return sql.select(
                        REMARK.ID,
                        REMARK.SUBMISSION_ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        ENROLLMENT.NAME,
                        REMARK.WRITTEN_AT,
                        REMARK.KIND.convertFrom(Remarks.Kind::valueOf),
                        REMARK.PLACE,
                        REMARK.BODY,
                        REMARK.WAITING)
                .from(REMARK)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(REMARK.SUBMISSION_ID))
                .join(ENROLLMENT)
                .on(ENROLLMENT.COURSE_ID.eq(SUBMISSION.COURSE_ID), ENROLLMENT.ACCOUNT_ID.eq(REMARK.AUTHOR_ID))
                .where(
                        SUBMISSION.COURSE_ID.eq(member.course()),
                        Removals.isKept(SUBMISSION.COURSE_ID, SUBMISSION.ASSIGNMENT_ID),
                        which)
                .orderBy(REMARK.ID)
                .fetch(Records.mapping(Remark::new));
    }

    public static List<Remark> on(DSLContext sql, Attempt attempt) {
        return read(sql, attempt.member(), REMARK.SUBMISSION_ID.eq(attempt.id()));
    }
}
