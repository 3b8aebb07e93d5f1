package org.pathmark.course.publication;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.DRAFT;
import static org.pathmark.db.generated.Tables.PUBLICATION;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Consent;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.change.Unconfirmed;
import org.pathmark.course.grade.HiddenCaseVisibility;
import org.pathmark.course.people.Membership;
import org.pathmark.db.AssignmentVersions;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.JobQueue;
import org.pathmark.db.ManualParts;
import org.pathmark.db.PublicationLog;
import org.pathmark.db.Reruns;
import org.pathmark.db.generated.tables.records.DraftRecord;
import org.pathmark.report.Words;

/** Makes drafts into versions. One that would move grades or reveal hidden cases is staged: it waits until that is agreed to. */
record Drafts(Database database, CourseAssignments courseAssignments, StaffChanges changes, JobQueue jobs) {

    void publishOrStage(Membership instructor, Consent consent, DraftRecord draft) throws IOException {
        try {
            publish(instructor, consent, draft);
        } catch (Unconfirmed waits) {
            new PublicationLog(database)
                    .stage(
                            draft,
                            "The version is valid, and not yet published. " + summary(waits.preview(), "would move")
                                    + " Confirm it at "
                                    + Publication.path(instructor.course(), draft.getPublicationId()));
        }
    }

    /** Publishes a staged version. A second request finds it published, and does nothing. */
    void confirm(Membership instructor, Consent consent, Publication publication) throws IOException {
        if (publication.isStaged()) {
            publish(instructor, consent, draft(publication));
        } else if (!publication.status().equals(PublicationLog.PUBLISHED)) {
            throw new RefusedException(Reason.CONFLICT, "This version is not waiting to be confirmed.");
        }
    }

    /** Returns what a publication would do, if it is staged. */
    Preview preview(Membership instructor, Publication publication) {
        if (!publication.isStaged()) {
            return Preview.NOTHING;
        }
        DraftRecord draft = draft(publication);
        return changes.preview(instructor, beyondGrades(instructor, draft), edit -> add(edit, draft));
    }

    /** Returns the page of a version that is staged, and could still be published. */
    Optional<String> stagedPage(Membership instructor, CourseAssignment courseAssignment) {
        return database.reads()
                .select(PUBLICATION.ID)
                .from(PUBLICATION)
                .join(DRAFT)
                .on(DRAFT.PUBLICATION_ID.eq(PUBLICATION.ID))
                .where(
                        PUBLICATION.COURSE_ID.eq(instructor.course()),
                        PUBLICATION.STATUS.eq(PublicationLog.STAGED),
                        DRAFT.ASSIGNMENT_ID.eq(courseAssignment.id()),
                        DRAFT.FOLLOWS.eq(courseAssignment.current().number()))
                .orderBy(DRAFT.STAGED_AT.desc())
                .limit(1)
                .fetchOptional(row -> Publication.path(instructor.course(), row.value1()));
    }

    private DraftRecord draft(Publication publication) {
        return database.reads().fetchSingle(DRAFT, DRAFT.PUBLICATION_ID.eq(publication.id()));
    }

    private void publish(Membership instructor, Consent consent, DraftRecord draft) throws IOException {
        String id = draft.getAssignmentId();
        int version = draft.getFollows() + 1;
        changes.make(
                instructor,
                consent,
                "Version " + version,
                beyondGrades(instructor, draft),
                edit -> add(edit, draft),
                (edit, done) -> {
                    edit.log(
                            id,
                            null,
                            "Published version " + version
                                    + (version == 1
                                            ? ""
                                            : ", which moved "
                                                    + (done.moves().isEmpty()
                                                            ? "no grade"
                                                            : Words.count(
                                                                    done.moves().size(), "grade")))
                                    + (draft.getChanges() == null ? "" : ". " + draft.getChanges()));
                    PublicationLog.end(
                            edit.sql(),
                            draft.getPublicationId(),
                            PublicationLog.PUBLISHED,
                            ("Published " + id + " as version " + version + ". " + regradeFaults(edit, id)
                                            + summary(done, "moved"))
                                    .strip(),
                            id);
                });
        // Workers on other machines then find its key in the database.
        courseAssignments.published(instructor.course(), id, version);
        jobs.wake();
    }

    /** A new version may mend the test that an upload met a fault in. Returns a sentence on those, if there are any. */
    private String regradeFaults(Edit edit, String assignment) {
        int uploads = new Reruns(edit).regradeFaults(assignment, jobs);
        return uploads == 0 ? "" : "It regrades " + Words.count(uploads, "upload") + " that had met a fault. ";
    }

    private static void add(Edit edit, DraftRecord draft) {
        VersionOrder.requireNotRemoved(edit.sql(), edit.course(), draft.getAssignmentId());
        Optional<CourseAssignment> current = CourseAssignments.find(edit.sql(), edit.course(), draft.getAssignmentId());
        VersionOrder.requireFollows(draft.getAssignmentId(), draft.getFollows(), current);
        AssignmentVersions.publish(edit, draft, VersionOrder.rules(current, draft.getReleaseAt(), edit.now()));
    }

    private Preview beyondGrades(Membership instructor, DraftRecord draft) {
        return revealedBy(instructor, draft).plus(Preview.ofNotes(filesHiddenBy(instructor, draft)));
    }

    private List<String> filesHiddenBy(Membership instructor, DraftRecord draft) {
        List<String> asked = ManualParts.filesOf(draft);
        return courseAssignments.find(instructor.course(), draft.getAssignmentId()).stream()
                .flatMap(current -> current.handMarking().files().stream())
                .filter(name -> asked.stream().noneMatch(name::equalsIgnoreCase))
                .filter(name -> database.reads()
                        .fetchExists(
                                ATTACHMENT,
                                ATTACHMENT.COURSE_ID.eq(instructor.course()),
                                ATTACHMENT.ASSIGNMENT_ID.eq(draft.getAssignmentId()),
                                ATTACHMENT.NAME.equalIgnoreCase(name)))
                .map(
                        name -> "Students have handed in " + name
                                + ", which this version does not ask for. Their copies would be hidden from them and from markers until a version asks for that name again.")
                .toList();
    }

    /** A version that shows its hidden cases shows those of the versions before it. */
    private Preview revealedBy(Membership instructor, DraftRecord draft) {
        return courseAssignments
                .find(instructor.course(), draft.getAssignmentId())
                .filter(courseAssignment -> draft.getShowsHidden()
                        && courseAssignment.hasHiddenPoints()
                        && new HiddenCaseVisibility(database.reads(), instructor, database.now())
                                .covers(courseAssignment))
                .map(courseAssignment -> Preview.revealing(List.of(courseAssignment)))
                .orElse(Preview.NOTHING);
    }

    private static String summary(Preview preview, String moved) {
        return Stream.concat(
                        preview.moves().stream()
                                .limit(1)
                                .map(move -> "It " + moved + " "
                                        + Words.count(preview.moves().size(), "grade") + ", such as " + move.login()
                                        + "'s from " + move.before() + " to " + move.after() + "."),
                        Stream.concat(preview.reveals().stream(), preview.notes().stream()))
                .collect(joining(" "));
    }
}
