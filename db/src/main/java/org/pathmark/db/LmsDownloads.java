package org.pathmark.db;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.DOWNLOAD;
import static org.pathmark.db.generated.Tables.DOWNLOAD_FILE;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jooq.impl.DSL;
import org.pathmark.db.generated.tables.records.DownloadFileRecord;
import org.pathmark.db.generated.tables.records.DownloadRecord;
import org.pathmark.db.generated.tables.records.SubmissionRecord;

/** Stages the files of an LMS download as uploads, and applies them by taking each with its time. */
public record LmsDownloads(Submissions submissions) {
    /** What the instructor has decided. */
    public enum State {
        STAGED,
        APPLIED,
        DISCARDED
    }

    /** One upload of a download, with the time that it is to have. */
    public record File(long submission, Submissions.Timing timing, Instant at) {}

    /**
     * Stores a student's file and has it graded, unless the last download brought the same. A late copy of what they sent here is left out.
     *
     * @param retime whether a time that an instructor gave before makes way for this one
     */
    public Optional<File> bringIn(Submissions.Arrival arrival, Submissions.Timing timing, boolean retime, long actor) {
        Database database = submissions.database();
        String hash = StoredFiles.store(database, arrival.content());
        Attachments.storeContents(database, arrival.enclosed().files());
        Optional<File> file = database.editAndGet(arrival.course(), actor, edit -> {
            List<SubmissionRecord> sent = Submissions.sent(edit.sql(), arrival);
            if (timing == Submissions.Timing.LATE
                    && sent.stream()
                            .anyMatch(row ->
                                    !isDownloaded(row) && row.getContentHash().equals(hash))) {
                return Optional.empty();
            }
            return Optional.of(reusable(edit, sent, hash)
                    .map(row -> retime || isStaged(row)
                            ? new File(row.getId(), timing, arrival.at())
                            : new File(
                                    row.getId(),
                                    hasGivenTime(edit, row) ? Submissions.Timing.GIVEN : timing,
                                    row.getSubmittedAt()))
                    .orElseGet(() -> new File(
                            submissions.insert(edit.sql(), arrival, hash, Submissions.State.STAGED),
                            timing,
                            arrival.at())));
        });
        submissions.queue().wake();
        return file;
    }

    private static boolean isDownloaded(SubmissionRecord row) {
        return row.getOrigin().equals(Submissions.Origin.DOWNLOAD.name());
    }

    private static boolean isStaged(SubmissionRecord row) {
        return row.getState().equals(Submissions.State.STAGED.name());
    }

    /** Finds the same file, unless another has been applied since, or it never counted and its grading is out of date. */
    private static Optional<SubmissionRecord> reusable(Edit edit, List<SubmissionRecord> newestFirst, String hash) {
        return newestFirst.stream()
                .filter(LmsDownloads::isDownloaded)
                .filter(row -> !isStaged(row)
                        || (row.getContentHash().equals(hash)
                                && edit.sql()
                                        .fetchExists(
                                                RUN,
                                                new RunId(row.getId(), 0).row(),
                                                RUN.STATUS.in(
                                                        RunStatus.QUEUED.name(),
                                                        RunStatus.RUNNING.name(),
                                                        RunStatus.GRADED.name()),
                                                RUN.EDITION.eq(
                                                        Runs.currentVersion(edit.course(), row.getAssignmentId())))))
                .findFirst()
                .filter(row -> row.getContentHash().equals(hash));
    }

    /**
     * Schema 3 did not record where a file's time came from. One that an instructor gave is a whole minute, and is not
     * a due time or the minute after one, which files without a time were stamped with.
     */
    private static boolean hasGivenTime(Edit edit, SubmissionRecord row) {
        if (!row.getTiming().equals(Submissions.Timing.EXACT.name())) {
            return row.getTiming().equals(Submissions.Timing.GIVEN.name());
        }
        Instant at = row.getSubmittedAt();
        List<Instant> stamped = List.of(at, at.minus(1, ChronoUnit.MINUTES));
        return at.equals(at.truncatedTo(ChronoUnit.MINUTES))
                && !edit.sql()
                        .fetchExists(
                                ASSIGNMENT,
                                ASSIGNMENT.COURSE_ID.eq(edit.course()),
                                ASSIGNMENT.ID.eq(row.getAssignmentId()),
                                DSL.coalesce(ASSIGNMENT.DUE_AT, ASSIGNMENT.CLOSE_AT)
                                        .in(stamped))
                && !edit.sql()
                        .fetchExists(
                                EXTENSION,
                                EXTENSION.COURSE_ID.eq(edit.course()),
                                EXTENSION.ASSIGNMENT_ID.eq(row.getAssignmentId()),
                                EXTENSION.DUE_AT.in(stamped));
    }

    /** Records a download once all of its files are in, and returns its id. One with no file has nothing to apply. */
    public static long stage(
            Edit edit,
            String assignment,
            List<File> files,
            List<DownloadedAttachments.Stored> alone,
            List<String> leftOut) {
        DownloadRecord download = edit.sql()
                .newRecord(DOWNLOAD)
                .with(DOWNLOAD.COURSE_ID, edit.course())
                .with(DOWNLOAD.ASSIGNMENT_ID, assignment)
                .with(DOWNLOAD.STATE, (files.isEmpty() && alone.isEmpty() ? State.DISCARDED : State.STAGED).name())
                .with(DOWNLOAD.SENT_BY, edit.actor())
                .with(DOWNLOAD.SENT_AT, edit.now())
                .with(
                        DOWNLOAD.LEFT_OUT,
                        leftOut.stream()
                                .map(line -> line.replaceAll("\\p{Cc}", " "))
                                .collect(joining("\n")));
        download.store();
        edit.sql()
                .batchInsert(files.stream()
                        .map(file -> new DownloadFileRecord(
                                download.getId(),
                                file.submission(),
                                file.timing().name(),
                                file.at()))
                        .toList())
                .execute();
        DownloadedAttachments.stage(edit, download.getId(), alone);
        return download.getId();
    }

    public static void apply(Edit edit, long download) {
        for (DownloadFileRecord file : edit.sql().fetch(DOWNLOAD_FILE, DOWNLOAD_FILE.DOWNLOAD_ID.eq(download))) {
            SubmissionRecord row = edit.sql().fetchSingle(SUBMISSION, SUBMISSION.ID.eq(file.getSubmissionId()));
            row.setState(Submissions.State.TAKEN.name());
            row.setTiming(file.getTiming());
            row.setSubmittedAt(file.getSubmittedAt());
            edit.store(
                    row,
                    row.getAssignmentId(),
                    row.getAccountId(),
                    "Submission " + row.getId() + ", from download " + download);
            Revisions.renew(edit.sql(), edit.course(), List.of(row.getAccountId()));
        }
        DownloadedAttachments.apply(edit, download);
        decide(edit, download, State.APPLIED);
    }

    /** Its new uploads stay staged, for any later download that has the same files. */
    public static void discard(Edit edit, long download) {
        decide(edit, download, State.DISCARDED);
    }

    private static void decide(Edit edit, long download, State state) {
        DownloadRecord row = edit.sql().fetchSingle(DOWNLOAD, DOWNLOAD.ID.eq(download));
        edit.store(row.with(DOWNLOAD.STATE, state.name()), row.getAssignmentId(), null, "Download " + download);
    }
}
