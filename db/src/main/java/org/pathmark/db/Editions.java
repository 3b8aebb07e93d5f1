package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.EDITION;

import java.time.Clock;
import org.pathmark.db.generated.tables.records.AssignmentRecord;

/** Publishes versions of assignments. */
public record Editions(Database database, Clock clock) {
    /** An assignment that has passed validation. */
    public record Draft(
            String course,
            String assignment,
            String title,
            double maxScore,
            String feedback,
            byte[] bundle,
            long author) {}

    /** Makes a draft the assignment's current edition, adding the assignment if it is new, and returns its number. */
    public int publish(Draft draft) {
        String hash = Contents.store(database, draft.bundle());
        return database.write(sql -> {
            sql.select(COURSE.ID)
                    .from(COURSE)
                    .where(COURSE.ID.eq(draft.course()))
                    .forUpdate()
                    .fetchSingle();
            AssignmentRecord assignment = sql.fetchOptional(
                            ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(draft.course()), ASSIGNMENT.ID.eq(draft.assignment()))
                    .orElseGet(() -> sql.newRecord(ASSIGNMENT)
                            .with(ASSIGNMENT.COURSE_ID, draft.course())
                            .with(ASSIGNMENT.ID, draft.assignment())
                            .with(ASSIGNMENT.EDITION, 0));
            assignment.setTitle(draft.title());
            assignment.setMaxScore(draft.maxScore());
            assignment.setEdition(assignment.getEdition() + 1);
            assignment.store();
            sql.insertInto(EDITION)
                    .set(EDITION.COURSE_ID, draft.course())
                    .set(EDITION.ASSIGNMENT_ID, draft.assignment())
                    .set(EDITION.NUMBER, assignment.getEdition())
                    .set(EDITION.CONTENT_HASH, hash)
                    .set(EDITION.FEEDBACK, draft.feedback())
                    .set(EDITION.PUBLISHED_BY, draft.author())
                    .set(EDITION.PUBLISHED_AT, clock.instant())
                    .execute();
            return assignment.getEdition();
        });
    }
}
