package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Role;
import org.pathmark.engine.ReportJson;
import org.pathmark.report.Feedback;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Viewer;
import org.pathmark.web.offering.Offering;

/** Reads submissions as their viewer may see them. Hidden cases are taken out here, and nowhere else. */
public record Attempts(DSLContext sql) {
    /** Joins a submission to the run whose report stands. */
    public static final Condition STANDING = RUN.SUBMISSION_ID.eq(SUBMISSION.ID).and(RUN.ROUND.eq(SUBMISSION.ROUND));

    /** One grading of a submission, for staff. */
    public record Round(
            int number,
            String requester,
            Instant requestedAt,
            Status status,
            @Nullable Double score) {}

    /**
     * A submission with its report.
     *
     * @param rounds empty for a student: that a rerun is wanted could give a hidden failure away
     */
    public record Detail(
            long id,
            Membership member,
            Offering offering,
            long author,
            String authorName,
            String fileName,
            Instant submittedAt,
            Report report,
            List<Round> rounds) {}

    public List<Attempt> own(Membership member) {
        return list(member, SUBMISSION.ACCOUNT_ID.eq(member.viewer().id()));
    }

    /** Returns one person's submissions to an assignment, newest first. */
    public List<Attempt> history(Membership member, long author, String assignment) {
        return list(member, SUBMISSION.ACCOUNT_ID.eq(author).and(SUBMISSION.ASSIGNMENT_ID.eq(assignment)));
    }

    private List<Attempt> list(Membership member, Condition condition) {
        return sql.select(
                        SUBMISSION.ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        SUBMISSION.FILE_NAME,
                        SUBMISSION.SUBMITTED_AT,
                        RUN.STATUS.convertFrom(Status::valueOf),
                        member.isStaff() ? RUN.SCORE : RUN.VISIBLE_SCORE)
                .from(SUBMISSION)
                .join(RUN)
                .on(STANDING)
                .where(SUBMISSION.COURSE_ID.eq(member.course()), condition)
                .and(
                        member.isStaff()
                                ? DSL.noCondition()
                                : SUBMISSION.ACCOUNT_ID.eq(member.viewer().id()))
                .orderBy(SUBMISSION.ID.desc())
                .fetch(Records.mapping(Attempt::new));
    }

    /** Returns a submission to its author and to the course's staff. To anyone else, it does not exist. */
    public Optional<Detail> find(Viewer viewer, long id) {
        // The rounds are read first: if they show that all is done, the report that is read next is the final one.
        List<Round> rounds = rounds(id);
        return sql.select(
                        SUBMISSION.ACCOUNT_ID,
                        SUBMISSION.FILE_NAME,
                        SUBMISSION.SUBMITTED_AT,
                        ACCOUNT.NAME,
                        RUN.STATUS,
                        RUN.REPORT)
                .select(
                        EDITION.NUMBER,
                        EDITION.FEEDBACK,
                        COURSE.ID,
                        COURSE.TITLE,
                        ENROLLMENT.ROLE,
                        ASSIGNMENT.ID,
                        ASSIGNMENT.TITLE,
                        ASSIGNMENT.MAX_SCORE)
                .from(SUBMISSION)
                .join(RUN)
                .on(STANDING)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(SUBMISSION.ACCOUNT_ID))
                .join(COURSE)
                .on(COURSE.ID.eq(SUBMISSION.COURSE_ID))
                .join(ASSIGNMENT)
                .on(ASSIGNMENT.COURSE_ID.eq(COURSE.ID), ASSIGNMENT.ID.eq(SUBMISSION.ASSIGNMENT_ID))
                .join(EDITION)
                .on(
                        EDITION.COURSE_ID.eq(COURSE.ID),
                        EDITION.ASSIGNMENT_ID.eq(ASSIGNMENT.ID),
                        EDITION.NUMBER.eq(SUBMISSION.EDITION))
                .join(ENROLLMENT)
                .on(ENROLLMENT.COURSE_ID.eq(COURSE.ID), ENROLLMENT.ACCOUNT_ID.eq(viewer.id()))
                .where(
                        SUBMISSION.ID.eq(id),
                        SUBMISSION.ACCOUNT_ID.eq(viewer.id()).or(ENROLLMENT.ROLE.ne(Role.STUDENT.name())))
                .fetchOptional()
                .filter(row -> !rounds.isEmpty())
                .map(row -> detail(viewer, id, row, rounds));
    }

    private static Detail detail(Viewer viewer, long id, org.jooq.Record row, List<Round> rounds) {
        Membership member = new Membership(
                viewer, row.get(COURSE.ID), row.get(COURSE.TITLE), Role.valueOf(row.get(ENROLLMENT.ROLE)));
        Offering offering = new Offering(
                member.course(),
                row.get(ASSIGNMENT.ID),
                row.get(EDITION.NUMBER),
                row.get(ASSIGNMENT.TITLE),
                row.get(ASSIGNMENT.MAX_SCORE));
        String json = row.get(RUN.REPORT);
        Report report = json == null
                ? Report.ungraded(Status.valueOf(row.get(RUN.STATUS)), offering.maxScore(), "")
                : ReportJson.read(json);

        if (!member.isStaff()) {
            report = report.forStudent(Feedback.valueOf(row.get(EDITION.FEEDBACK)));
        } else if (rounds.get(rounds.size() - 1).status().isPending()) {
            report = report.withStatus(rounds.get(rounds.size() - 1).status());
        }
        return new Detail(
                id,
                member,
                offering,
                row.get(SUBMISSION.ACCOUNT_ID),
                row.get(ACCOUNT.NAME),
                row.get(SUBMISSION.FILE_NAME),
                row.get(SUBMISSION.SUBMITTED_AT),
                report,
                member.isStaff() ? rounds : List.of());
    }

    private List<Round> rounds(long submission) {
        return sql.select(RUN.ROUND, ACCOUNT.NAME, RUN.REQUESTED_AT, RUN.STATUS.convertFrom(Status::valueOf), RUN.SCORE)
                .from(RUN)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(RUN.REQUESTED_BY))
                .where(RUN.SUBMISSION_ID.eq(submission))
                .orderBy(RUN.ROUND)
                .fetch(Records.mapping(Round::new));
    }
}
