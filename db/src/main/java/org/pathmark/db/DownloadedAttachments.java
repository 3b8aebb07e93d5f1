package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.DOWNLOAD_ATTACHMENT;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.impl.DSL;
import org.pathmark.db.generated.tables.records.AttachmentRecord;
import org.pathmark.db.generated.tables.records.DownloadAttachmentRecord;

/** Stages the named files that an LMS download has with no code. They become attachments when it is applied. */
public final class DownloadedAttachments {
    /**
     * A file whose bytes are stored, with the time that it is to have.
     *
     * @param given whether that time is the instructor's, and so replaces one from an earlier download
     */
    public record Stored(long account, String name, String sentAs, String hash, int size, Instant at, boolean given) {}

    private DownloadedAttachments() {}

    public static Stored store(Database database, long account, Attachments.File file, Instant at, boolean given) {
        Attachments.storeContents(database, List.of(file));
        return new Stored(account, file.name(), file.sentAs(), file.hash(), file.size(), at, given);
    }

    static void stage(Edit edit, long download, List<Stored> files) {
        edit.sql()
                .batchInsert(files.stream()
                        .map(file -> new DownloadAttachmentRecord(
                                download,
                                file.account(),
                                file.name(),
                                file.sentAs(),
                                file.hash(),
                                file.size(),
                                file.at(),
                                file.given()))
                        .toList())
                .execute();
    }

    /** A file that its student has here already is not added again, so it cannot replace a later one. */
    static void apply(Edit edit, long download, String assignment) {
        for (DownloadAttachmentRecord file :
                edit.sql().fetch(DOWNLOAD_ATTACHMENT, DOWNLOAD_ATTACHMENT.DOWNLOAD_ID.eq(download))) {
            AttachmentRecord row = edit.sql()
                    .selectFrom(ATTACHMENT)
                    .where(
                            ATTACHMENT.COURSE_ID.eq(edit.course()),
                            ATTACHMENT.ACCOUNT_ID.eq(file.getAccountId()),
                            ATTACHMENT.ASSIGNMENT_ID.eq(assignment),
                            ATTACHMENT.NAME.eq(file.getName()),
                            ATTACHMENT.CONTENT_HASH.eq(file.getContentHash()),
                            DSL.not(isInUpload(SUBMISSION.STATE.in(
                                    Submissions.State.STAGED.name(), Submissions.State.WITHDRAWN.name()))),
                            // What the student sent here later does not cost them the LMS's earlier time.
                            ATTACHMENT
                                    .SENT_AT
                                    .le(file.getSentAt())
                                    .or(ATTACHMENT.BROUGHT_IN.isTrue())
                                    .or(isInUpload(SUBMISSION.ORIGIN.eq(Submissions.Origin.DOWNLOAD.name()))))
                    .orderBy(ATTACHMENT.ID)
                    .fetchAny();
            if (row == null) {
                edit.sql().executeInsert(attachment(edit.course(), assignment, file));
                edit.log(assignment, file.getAccountId(), "File " + file.getName() + ", from download " + download);
            } else if (row.getBroughtIn() && file.getTimeGiven()) {
                edit.store(
                        row.with(ATTACHMENT.SENT_AT, file.getSentAt()),
                        assignment,
                        file.getAccountId(),
                        "File " + file.getName() + ", from download " + download);
            }
            Revisions.renew(edit.sql(), edit.course(), List.of(file.getAccountId()));
        }
    }

    private static Condition isInUpload(Condition which) {
        return DSL.exists(DSL.selectOne().from(SUBMISSION).where(SUBMISSION.ID.eq(ATTACHMENT.SUBMISSION_ID), which));
    }

    private static AttachmentRecord attachment(String course, String assignment, DownloadAttachmentRecord file) {
        return new AttachmentRecord()
                .with(ATTACHMENT.COURSE_ID, course)
                .with(ATTACHMENT.ASSIGNMENT_ID, assignment)
                .with(ATTACHMENT.ACCOUNT_ID, file.getAccountId())
                .with(ATTACHMENT.NAME, file.getName())
                .with(ATTACHMENT.SENT_AS, file.getSentAs())
                .with(ATTACHMENT.CONTENT_HASH, file.getContentHash())
                .with(ATTACHMENT.SIZE, file.getSize())
                .with(ATTACHMENT.SENT_AT, file.getSentAt())
                .with(ATTACHMENT.BROUGHT_IN, true);
    }
}
