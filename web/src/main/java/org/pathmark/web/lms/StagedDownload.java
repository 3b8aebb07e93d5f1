package org.pathmark.web.lms;

import static org.pathmark.db.generated.Tables.DOWNLOAD;
import static org.pathmark.db.generated.Tables.DOWNLOAD_ATTACHMENT;
import static org.pathmark.db.generated.Tables.DOWNLOAD_FILE;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import io.javalin.http.NotFoundResponse;
import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.db.LmsDownloads;
import org.pathmark.db.Removals;
import org.pathmark.db.Submissions;
import org.pathmark.db.generated.tables.records.DownloadRecord;

/**
 * An LMS download that has been taken in.
 *
 * @param uploads as they will be once it is applied
 * @param fresh how many of them are part of no grade yet
 */
public record StagedDownload(
        long id,
        String course,
        String assignment,
        LmsDownloads.State state,
        Instant sentAt,
        List<SubmissionSummary> uploads,
        long fresh,
        List<NamedFile> alone,
        List<String> leftOut) {
    /** A named file that came with no code, and the time that it is to have. */
    public record NamedFile(long account, String name, Instant at) {}

    static StagedDownload require(DSLContext sql, Membership staff, long id) {
        return read(sql, staff, DOWNLOAD.ID.eq(id)).stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("This course has no such download."));
    }

    /** Returns those that wait to be applied or discarded. */
    public static List<StagedDownload> waiting(DSLContext sql, Membership staff) {
        return read(sql, staff, DOWNLOAD.STATE.eq(LmsDownloads.State.STAGED.name()));
    }

    private static List<StagedDownload> read(DSLContext sql, Membership staff, Condition which) {
        return sql.selectFrom(DOWNLOAD)
                .where(
                        DOWNLOAD.COURSE_ID.eq(staff.requireStaff().course()),
                        Removals.isKept(DOWNLOAD.COURSE_ID, DOWNLOAD.ASSIGNMENT_ID),
                        which)
                .orderBy(DOWNLOAD.ID)
                .fetch()
                .map(download -> of(sql, download));
    }

    private static StagedDownload of(DSLContext sql, DownloadRecord download) {
        var rows = sql.select(SubmissionSummary.FIELDS)
                .select(DOWNLOAD_FILE.TIMING, DOWNLOAD_FILE.SUBMITTED_AT)
                .from(DOWNLOAD_FILE)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(DOWNLOAD_FILE.SUBMISSION_ID))
                .join(RUN)
                .on(RUN.SUBMISSION_ID.eq(SUBMISSION.ID), RUN.ROUND.eq(SUBMISSION.ROUND))
                .where(DOWNLOAD_FILE.DOWNLOAD_ID.eq(download.getId()))
                .orderBy(SUBMISSION.ID)
                .fetch();
        return new StagedDownload(
                download.getId(),
                download.getCourseId(),
                download.getAssignmentId(),
                LmsDownloads.State.valueOf(download.getState()),
                download.getSentAt(),
                rows.map(row -> SubmissionSummary.of(row)
                        .timed(
                                Submissions.Timing.valueOf(row.get(DOWNLOAD_FILE.TIMING)),
                                row.get(DOWNLOAD_FILE.SUBMITTED_AT))),
                rows.getValues(SUBMISSION.STATE).stream()
                        .filter(Submissions.State.STAGED.name()::equals)
                        .count(),
                sql.select(DOWNLOAD_ATTACHMENT.ACCOUNT_ID, DOWNLOAD_ATTACHMENT.NAME, DOWNLOAD_ATTACHMENT.SENT_AT)
                        .from(DOWNLOAD_ATTACHMENT)
                        .where(DOWNLOAD_ATTACHMENT.DOWNLOAD_ID.eq(download.getId()))
                        .orderBy(DOWNLOAD_ATTACHMENT.NAME)
                        .fetch(Records.mapping(NamedFile::new)),
                download.getLeftOut().lines().toList());
    }

    public String path() {
        return "/courses/" + course + "/downloads/" + id;
    }

    public long pending() {
        return uploads.stream().filter(upload -> upload.status().isPending()).count();
    }

    public boolean isStaged() {
        return state == LmsDownloads.State.STAGED;
    }
}
