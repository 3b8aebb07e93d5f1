package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.UPLOAD_NOTE;

import com.google.common.io.ByteSource;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AttachmentRecord;
import org.pathmark.db.generated.tables.records.UploadNoteRecord;

/** Stores the files that an assignment asks for, with an upload or by themselves. */
public record Attachments(Database database) {
    /**
     * A named file on its way in.
     *
     * @param name as the assignment spells it
     */
    public record File(String name, String sentAs, ByteSource content, String hash, int size) {
        public static File of(String name, String sentAs, ByteSource content) {
            return new File(name, sentAs, content, StoredFiles.hash(content), StoredFiles.size(content));
        }
    }

    /**
     * The named files in an upload.
     *
     * @param notes by the name that is asked for, why what could be that file is not taken
     */
    public record Enclosed(List<File> files, Map<String, String> notes) {
        public static final Enclosed NONE = new Enclosed(List.of(), Map.of());

        public long size() {
            return files.stream().mapToLong(File::size).sum();
        }
    }

    /**
     * Stores an arrival's named files with no upload, and returns those that are new, once they are on disk.
     *
     * @param admission picks the new ones, or throws to refuse them. It has the last word while nothing else by the
     *     same student or their group can get in
     */
    public List<File> add(Submissions.Arrival arrival, Function<DSLContext, List<File>> admission) {
        storeContents(database, admission.apply(database.reads()));
        return database.write(sql -> {
            Submissions.takeTurn(sql, arrival);
            List<File> fresh = admission.apply(sql);
            insert(sql, arrival, fresh, null);
            Revisions.renew(sql, arrival.course(), List.of(arrival.account()));
            return fresh;
        });
    }

    /** Stores their bytes outside any transaction, which large ones would keep open for long. */
    static void storeContents(Database database, List<File> files) {
        files.forEach(file -> StoredFiles.store(database, file.hash(), file.content()));
    }

    static void enclose(DSLContext sql, Submissions.Arrival arrival, long submission) {
        insert(sql, arrival, arrival.enclosed().files(), submission);
        arrival.enclosed()
                .notes()
                .forEach((name, note) -> sql.executeInsert(new UploadNoteRecord()
                        .with(UPLOAD_NOTE.SUBMISSION_ID, submission)
                        .with(UPLOAD_NOTE.NAME, name)
                        .with(UPLOAD_NOTE.BODY, note)));
    }

    private static void insert(
            DSLContext sql, Submissions.Arrival arrival, List<File> files, @Nullable Long submission) {
        for (File file : files) {
            StoredFiles.store(sql, file.hash(), file.content());
            sql.executeInsert(new AttachmentRecord()
                    .with(ATTACHMENT.COURSE_ID, arrival.course())
                    .with(ATTACHMENT.ASSIGNMENT_ID, arrival.assignment())
                    .with(ATTACHMENT.ACCOUNT_ID, arrival.account())
                    .with(ATTACHMENT.NAME, file.name())
                    .with(ATTACHMENT.SENT_AS, file.sentAs())
                    .with(ATTACHMENT.CONTENT_HASH, file.hash())
                    .with(ATTACHMENT.SIZE, file.size())
                    .with(ATTACHMENT.SUBMISSION_ID, submission)
                    .with(ATTACHMENT.SENT_AT, arrival.at()));
        }
    }
}
