package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.DRAFT;
import static org.pathmark.db.generated.Tables.EDITION;

import com.google.common.io.ByteSource;
import java.time.Instant;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.pathmark.db.generated.tables.records.AssignmentRecord;
import org.pathmark.db.generated.tables.records.DraftRecord;
import org.pathmark.db.generated.tables.records.EditionRecord;

/** Publishes versions of assignments. */
public record AssignmentVersions(Database database) {
    /** An assignment that has passed validation. */
    public record Draft(
            String assignment,
            String title,
            double maxScore,
            double visibleMaxScore,
            String feedback,
            ByteSource bundle,
            long secret) {}

    /** Stores a draft's bundle, and returns the row that says how to publish it. The bundle counts as its own project. */
    public DraftRecord store(Draft draft) {
        String hash = StoredFiles.store(database, draft.bundle());
        return new DraftRecord()
                .with(DRAFT.ASSIGNMENT_ID, draft.assignment())
                .with(DRAFT.TITLE, draft.title())
                .with(DRAFT.CONTENT_HASH, hash)
                .with(DRAFT.PROJECT_HASH, hash)
                .with(DRAFT.MAX_SCORE, draft.maxScore())
                .with(DRAFT.VISIBLE_MAX_SCORE, draft.visibleMaxScore())
                .with(DRAFT.FEEDBACK, draft.feedback())
                .with(DRAFT.SECRET, draft.secret());
    }

    /** Stores a project as it was uploaded, and returns its hash. */
    public String storeProject(ByteSource bundle) {
        return StoredFiles.store(database, bundle);
    }

    /** Makes a stored draft the assignment's current version, under these rules. Nothing else adds a version. */
    public static void publish(Edit edit, DraftRecord draft, Rules rules) {
        String id = draft.getAssignmentId();
        AssignmentRecord assignment =
                edit.sql().fetchOne(ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(edit.course()), ASSIGNMENT.ID.eq(id));
        if (assignment == null) {
            assignment = edit.sql()
                    .newRecord(ASSIGNMENT)
                    .with(ASSIGNMENT.COURSE_ID, edit.course())
                    .with(ASSIGNMENT.ID, id)
                    .with(ASSIGNMENT.SECRET, draft.getSecret())
                    .with(ASSIGNMENT.TITLE, draft.getTitle())
                    .with(ASSIGNMENT.EDITION, 0);
        }
        rules.writeTo(assignment);
        edit.store(assignment, id, null, assignment.getEdition() == 0 ? "New assignment" : "Rules");
        assignment.setTitle(draft.getTitle());
        assignment.setEdition(assignment.getEdition() + 1);
        assignment.store();
        edit.sql()
                .executeInsert(new EditionRecord()
                        .with(EDITION.COURSE_ID, edit.course())
                        .with(EDITION.ASSIGNMENT_ID, id)
                        .with(EDITION.NUMBER, assignment.getEdition())
                        .with(EDITION.CONTENT_HASH, draft.getContentHash())
                        .with(EDITION.PROJECT_HASH, draft.getProjectHash())
                        .with(EDITION.MAX_SCORE, draft.getMaxScore())
                        .with(EDITION.VISIBLE_MAX_SCORE, draft.getVisibleMaxScore())
                        .with(EDITION.FEEDBACK, draft.getFeedback())
                        .with(EDITION.MANUAL_PARTS, draft.getManualParts())
                        .with(EDITION.NAMED_FILES, draft.getNamedFiles())
                        .with(EDITION.PUBLISHED_BY, edit.actor())
                        .with(EDITION.PUBLISHED_AT, edit.now()));
    }

    /** The version of an assignment to copy, a seed for the copy's hidden cases, and the project that it came from. */
    public record Copy(int version, long secret, String projectHash, double maxScore, double visibleMaxScore) {}

    /** Gives a course some of another's assignments, by their ids, each with its rubrics, and its rules with their times moved. */
    public static void copy(String from, Edit to, Map<String, Copy> copies, UnaryOperator<Instant> move) {
        copies.forEach((id, copy) -> {
            AssignmentRecord old =
                    to.sql().fetchSingle(ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(from), ASSIGNMENT.ID.eq(id));
            EditionRecord version = to.sql()
                    .fetchSingle(
                            EDITION,
                            EDITION.COURSE_ID.eq(from),
                            EDITION.ASSIGNMENT_ID.eq(id),
                            EDITION.NUMBER.eq(copy.version()));
            DraftRecord draft = new DraftRecord()
                    .with(DRAFT.ASSIGNMENT_ID, id)
                    .with(DRAFT.TITLE, old.getTitle())
                    .with(DRAFT.CONTENT_HASH, version.getContentHash())
                    .with(DRAFT.PROJECT_HASH, copy.projectHash())
                    .with(DRAFT.MAX_SCORE, copy.maxScore())
                    .with(DRAFT.VISIBLE_MAX_SCORE, copy.visibleMaxScore())
                    .with(DRAFT.FEEDBACK, version.getFeedback())
                    .with(DRAFT.MANUAL_PARTS, version.getManualParts())
                    .with(DRAFT.NAMED_FILES, version.getNamedFiles())
                    .with(DRAFT.SECRET, copy.secret());
            publish(to, draft, Rules.of(old).withTimes(move));
            new Rubrics(to, id).copyFrom(from);
        });
    }
}
