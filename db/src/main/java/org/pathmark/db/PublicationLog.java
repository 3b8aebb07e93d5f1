package org.pathmark.db;

import static org.pathmark.db.generated.Tables.PUBLICATION;

import com.google.common.base.Ascii;
import org.jooq.DSLContext;
import org.pathmark.db.generated.tables.records.DraftRecord;
import org.pathmark.db.generated.tables.records.PublicationRecord;

/** Records how far the publication of an assignment, or the copy of a course, has come, so that any server can show it. */
public record PublicationLog(Database database) {
    public static final String RUNNING = "running";
    public static final String STAGED = "staged";
    public static final String PUBLISHED = "published";
    public static final String FAILED = "failed";

    /** Tells whether it is new. */
    public boolean begin(String id, String course, String node, long instructor, String subject) {
        return database.write(sql -> sql.insertInto(PUBLICATION)
                        .set(new PublicationRecord(
                                id, course, node, RUNNING, "", "", "", null, instructor, database.now(), fit(subject)))
                        .onConflictDoNothing()
                        .execute())
                > 0;
    }

    /** Says better what is being validated, once that has been read. */
    public void describe(String id, String subject) {
        database.unsynced()
                .update(PUBLICATION)
                .set(PUBLICATION.SUBJECT, fit(subject))
                .where(PUBLICATION.ID.eq(id))
                .execute();
    }

    private static String fit(String subject) {
        return Ascii.truncate(
                subject.replace("\0", ""), PUBLICATION.SUBJECT.getDataType().length(), "…");
    }

    public void reach(String id, String step) {
        database.unsynced()
                .update(PUBLICATION)
                .set(PUBLICATION.STEPS, PUBLICATION.STEPS.concat(step + "\n"))
                .where(PUBLICATION.ID.eq(id))
                .execute();
    }

    /** Keeps a validated version until it is confirmed. */
    public void stage(DraftRecord draft, String message) {
        database.write(sql -> {
            draft.setStagedAt(database.now());
            draft.changed(true);
            sql.executeInsert(draft);
            return end(sql, draft.getPublicationId(), STAGED, message, draft.getAssignmentId());
        });
    }

    public void fail(String id, String message) {
        database.write(sql -> end(sql, id, FAILED, message, ""));
    }

    public static int end(DSLContext sql, String id, String status, String message, String assignment) {
        return sql.update(PUBLICATION)
                .set(PUBLICATION.STATUS, status)
                .set(PUBLICATION.MESSAGE, message.replace("\0", ""))
                .set(PUBLICATION.ASSIGNMENT_ID, assignment)
                .where(PUBLICATION.ID.eq(id))
                .execute();
    }

    /** Ends the validation of a copy, in the edit that fills the new course. */
    public static void copied(Edit copy, String id, String message) {
        end(copy.sql(), id, PUBLISHED, message, "");
        copy.sql()
                .update(PUBLICATION)
                .set(PUBLICATION.COPY_ID, copy.course())
                .where(PUBLICATION.ID.eq(id))
                .execute();
    }
}
