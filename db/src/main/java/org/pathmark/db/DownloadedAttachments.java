package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.DOWNLOAD;
import static org.pathmark.db.generated.Tables.DOWNLOAD_ATTACHMENT;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AttachmentRecord;
import org.pathmark.db.generated.tables.records.DownloadAttachmentRecord;
import org.pathmark.db.generated.tables.records.DownloadRecord;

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

    /**
     * Returns the rows that applying a download would store: new ones, which have no id, and ones with a new time. A
     * file that its student has here already is not added again, so it cannot replace a later one.
     */
    public static List<AttachmentRecord> changes(DSLContext sql, long id) {
        DownloadRecord download = sql.fetchSingle(DOWNLOAD, DOWNLOAD.ID.eq(id));
        List<AttachmentRecord> changes = new ArrayList<>();
        for (DownloadAttachmentRecord file : sql.fetch(DOWNLOAD_ATTACHMENT, DOWNLOAD_ATTACHMENT.DOWNLOAD_ID.eq(id))) {
            AttachmentRecord same = same(sql, download, file);
            if (same == null) {
                changes.add(attachment(download, file));
            } else if (same.getBroughtIn() && file.getTimeGiven()) {
                changes.add(same.with(ATTACHMENT.SENT_AT, file.getSentAt()));
            }
        }
        return changes;
    }

    static void apply(Edit edit, long download) {
        for (AttachmentRecord row : changes(edit.sql(), download)) {
            String title = "File " + row.getName() + ", from download " + download;
            if (row.get(ATTACHMENT.ID) == null) {
                edit.sql().executeInsert(row);
                edit.log(row.getAssignmentId(), row.getAccountId(), title);
            } else {
                edit.store(row, row.getAssignmentId(), row.getAccountId(), title);
            }
            Revisions.renew(edit.sql(), edit.course(), List.of(row.getAccountId()));
        }
    }

    private static @Nullable AttachmentRecord same(
            DSLContext sql, DownloadRecord download, DownloadAttachmentRecord file) {
        return sql.selectFrom(ATTACHMENT)
                .where(
                        ATTACHMENT.COURSE_ID.eq(download.getCourseId()),
                        ATTACHMENT.ACCOUNT_ID.eq(file.getAccountId()),
                        ATTACHMENT.ASSIGNMENT_ID.eq(download.getAssignmentId()),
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
    }

    private static Condition isInUpload(Condition which) {
        return DSL.exists(DSL.selectOne().from(SUBMISSION).where(SUBMISSION.ID.eq(ATTACHMENT.SUBMISSION_ID), which));
    }

    private static AttachmentRecord attachment(DownloadRecord download, DownloadAttachmentRecord file) {
        return new AttachmentRecord()
                .with(ATTACHMENT.COURSE_ID, download.getCourseId())
                .with(ATTACHMENT.ASSIGNMENT_ID, download.getAssignmentId())
                .with(ATTACHMENT.ACCOUNT_ID, file.getAccountId())
                .with(ATTACHMENT.NAME, file.getName())
                .with(ATTACHMENT.SENT_AS, file.getSentAs())
                .with(ATTACHMENT.CONTENT_HASH, file.getContentHash())
                .with(ATTACHMENT.SIZE, file.getSize())
                .with(ATTACHMENT.SENT_AT, file.getSentAt())
                .with(ATTACHMENT.BROUGHT_IN, true);
    }
}
