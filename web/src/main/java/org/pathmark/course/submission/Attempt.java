package org.pathmark.course.submission;

import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jooq.DSLContext;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeExplanation;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.RunId;
import org.pathmark.db.generated.tables.records.SubmissionRecord;
import org.pathmark.report.Report;

/**
 * A submission as one reader may know it.
 *
 * @param grade the reader's own if they are a student, and otherwise the author's
 * @param asStudent whether this is what a student sees, which staff may ask for
 */
public record Attempt(Membership member, Grade grade, ScoredUpload scored, boolean asStudent) {

    /** Returns a submission to its author, their group and staff. To anyone else, it does not exist. */
    public static Attempt find(Database database, Membership member, long id, boolean asStudent) {
        Instant now = database.now();
        Supplier<RefusedException> none = () -> new RefusedException(Reason.NOT_FOUND, "You have no such submission.");
        SubmissionRecord row = database.reads()
                .fetchOptional(SUBMISSION, SUBMISSION.ID.eq(id), SUBMISSION.COURSE_ID.eq(member.course()))
                .orElseThrow(none);
        long whose = member.isStaff() ? row.getAccountId() : member.viewer().id();
        boolean limited = asStudent || !member.isStaff();
        GradeInputs inputs = GradeInputs.of(database.reads(), member, whose);
        Grade grade = (limited ? inputs.asKnownTo(whose, now) : inputs.transcript(whose))
                .find(row.getAssignmentId())
                .orElseThrow(none);
        return grade.scoredUpload(id)
                .filter(scored -> member.isStaff() || grade.courseAssignment().isReleasedAt(now))
                .map(scored -> new Attempt(member, grade, scored, limited))
                .orElseThrow(none);
    }

    public SubmissionSummary upload() {
        return scored.upload();
    }

    public long id() {
        return upload().id();
    }

    public CourseAssignment courseAssignment() {
        return grade.courseAssignment();
    }

    /** Says what being late costs this upload, if it is part of a grade. */
    public Optional<String> lateness() {
        return upload().isCharged() ? GradeExplanation.lateness(scored) : Optional.empty();
    }

    public String path() {
        return "/submissions/" + id();
    }

    /** Tells whether this reader may know nothing that depends on a hidden case, not even when they end. */
    public boolean isVisibleOnly() {
        return asStudent && grade.work().isVisibleOnly();
    }

    /** Returns the report that stands. Hidden cases are taken out of reports here, and nowhere else. */
    public Report report(DSLContext sql) {
        CourseAssignment.Version version = courseAssignment().version(upload().version());
        if (upload().status().isPending()) {
            return Report.ungraded(upload().status(), version.maxScore(), "");
        }
        RunId run = upload().run();
        // The whole report takes the visible one's place in one transaction, so in this order one of them is found.
        Report known = (isVisibleOnly() ? StoredReports.visible(sql, run) : Optional.<Report>empty())
                .or(() -> StoredReports.whole(sql, run))
                .orElseThrow();
        if (!asStudent) {
            return known;
        }
        return switch (grade.work().disclosure()) {
            case VISIBLE -> known.forStudent(version.feedback());
            case SCORES -> known.forStudentWithFullScore(version.feedback());
            case ALL -> known.revealed(version.feedback());
        };
    }
}
