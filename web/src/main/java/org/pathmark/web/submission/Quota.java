package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import io.javalin.http.TooManyRequestsResponse;
import java.math.BigDecimal;
import org.jooq.DSLContext;
import org.jooq.Record2;
import org.jooq.impl.DSL;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Runs;
import org.pathmark.db.Submissions;
import org.pathmark.report.Words;

/** Bounds what one person can pile up in one course, far above any real use. */
final class Quota {
    private static final int MOST_WAITING = 100;
    private static final int MOST_UPLOADS = 5000;
    private static final long MOST_BYTES = 2L << 30;

    private Quota() {}

    /** Refuses one more upload that would be past a limit. */
    static void require(DSLContext sql, Membership member, long bytes) {
        Used used = Used.by(sql, member);
        if (used.waiting() >= MOST_WAITING) {
            throw new TooManyRequestsResponse(
                    "You have the limit of " + MOST_WAITING + " uploads waiting. Send this one when some are graded.");
        }
        used.requireRoom(bytes);
    }

    /** Does the same for named files that come alone, which nothing has to grade. */
    static void requireRoom(DSLContext sql, Membership member, long bytes) {
        Used.by(sql, member).requireRoom(bytes);
    }

    /** A named file that came alone counts as an upload, and one that came many times takes its room once. */
    private record Used(int uploads, int waiting, long bytes) {
        static Used by(DSLContext sql, Membership member) {
            var uploads = sql.select(
                            DSL.count(),
                            DSL.count().filterWhere(Runs.VISIBLE_PENDING),
                            DSL.coalesce(DSL.sum(SUBMISSION.SIZE), BigDecimal.ZERO))
                    .from(SUBMISSION)
                    .join(RUN)
                    .on(Submissions.STANDING)
                    .where(
                            SUBMISSION.COURSE_ID.eq(member.course()),
                            SUBMISSION.ACCOUNT_ID.eq(member.viewer().id()))
                    .fetchSingle();
            var files = sql.select(ATTACHMENT.SIZE, DSL.count().filterWhere(ATTACHMENT.SUBMISSION_ID.isNull()))
                    .from(ATTACHMENT)
                    .where(
                            ATTACHMENT.COURSE_ID.eq(member.course()),
                            ATTACHMENT.ACCOUNT_ID.eq(member.viewer().id()))
                    .groupBy(ATTACHMENT.CONTENT_HASH, ATTACHMENT.SIZE)
                    .fetch();
            return new Used(
                    uploads.value1() + files.stream().mapToInt(Record2::value2).sum(),
                    uploads.value2(),
                    uploads.value3().longValue()
                            + files.stream().mapToLong(Record2::value1).sum());
        }

        void requireRoom(long more) {
            if (uploads >= MOST_UPLOADS || bytes + more > MOST_BYTES) {
                throw new TooManyRequestsResponse(
                        "You have reached this course's limit of " + Words.count(MOST_UPLOADS, "upload") + " or "
                                + (MOST_BYTES >> 30) + " GiB. Send just your .java files, or ask your instructor.");
            }
        }
    }
}
