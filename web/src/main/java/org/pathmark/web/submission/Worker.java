package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.Published;
import org.pathmark.db.RunId;
import org.pathmark.db.Submissions;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Upload;
import org.pathmark.report.Feedback;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.web.offering.Offerings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does one job of the queue: grades a submission, or reruns what failed in it. */
public record Worker(DSLContext sql, Submissions submissions, Offerings offerings, Grader grader)
        implements Consumer<RunId> {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    private record Job(
            String course,
            String assignment,
            int edition,
            double maxScore,
            String fileName,
            byte[] content,
            @Nullable String standing) {}

    @Override
    public void accept(RunId run) {
        if (!submissions.begin(run)) {
            return;
        }
        Job job = sql.select(
                        SUBMISSION.COURSE_ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        SUBMISSION.EDITION,
                        ASSIGNMENT.MAX_SCORE,
                        SUBMISSION.FILE_NAME,
                        CONTENT.BYTES,
                        RUN.REPORT)
                .from(SUBMISSION)
                .join(ASSIGNMENT)
                .on(ASSIGNMENT.COURSE_ID.eq(SUBMISSION.COURSE_ID), ASSIGNMENT.ID.eq(SUBMISSION.ASSIGNMENT_ID))
                .join(CONTENT)
                .on(CONTENT.HASH.eq(SUBMISSION.CONTENT_HASH))
                .join(RUN)
                .on(Attempts.STANDING)
                .where(SUBMISSION.ID.eq(run.submission()))
                .fetchSingle(Records.mapping(Job::new));
        try {
            Published published = offerings.published(job.course(), job.assignment(), job.edition());
            finish(run, job, grade(published, job, run.round()));
            grader.anticipate(published);
        } catch (IOException fault) {
            LOG.error("Could not grade run {}", run, fault);
            finish(run, job, Report.ungraded(Status.ERROR, job.maxScore(), Grader.FAULT));
        }
    }

    /** Grades in full unless there are results from this very key to build on. */
    private Report grade(Published published, Job job, int round) {
        Upload upload = new Upload.InMemory(job.fileName(), job.content());
        Optional<Report> earlier = Optional.ofNullable(job.standing())
                .map(ReportJson::read)
                .filter(report -> report.version().equals(published.version()));
        if (earlier.isEmpty()) {
            return grader.grade(published, upload, Selection.all());
        }
        Report again = grader.grade(published, upload, Selection.failuresOf(earlier.get(), round));
        return again.status() == Status.GRADED ? earlier.get().updatedBy(again.cases()) : again;
    }

    private void finish(RunId run, Job job, Report report) {
        submissions.finish(
                run,
                new Submissions.Result(
                        report.status().name(),
                        report.score(),
                        report.forStudent(Feedback.VERDICTS).score(),
                        ReportJson.write(job.fileName(), report)));
    }
}
