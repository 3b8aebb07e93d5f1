package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jooq.DSLContext;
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

/** Does one job of the queue: grades a submission, or reruns what failed in it. */
public record Worker(DSLContext sql, Submissions submissions, Offerings offerings, Grader grader)
        implements Consumer<RunId> {
    @Override
    public void accept(RunId run) {
        if (!submissions.begin(run)) {
            return;
        }
        org.jooq.Record row = sql.select(
                        SUBMISSION.COURSE_ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        SUBMISSION.EDITION,
                        SUBMISSION.FILE_NAME,
                        CONTENT.BYTES,
                        RUN.REPORT)
                .from(SUBMISSION)
                .join(CONTENT)
                .on(CONTENT.HASH.eq(SUBMISSION.CONTENT_HASH))
                .join(RUN)
                .on(Attempts.STANDING)
                .where(SUBMISSION.ID.eq(run.submission()))
                .fetchSingle();
        String name = row.get(SUBMISSION.FILE_NAME);
        Report report = grade(
                published(
                        row.get(SUBMISSION.COURSE_ID), row.get(SUBMISSION.ASSIGNMENT_ID), row.get(SUBMISSION.EDITION)),
                new Upload.InMemory(name, row.get(CONTENT.BYTES)),
                Optional.ofNullable(row.get(RUN.REPORT)).map(ReportJson::read),
                run.round());
        submissions.finish(
                run,
                new Submissions.Result(
                        report.status().name(),
                        report.score(),
                        report.forStudent(Feedback.VERDICTS).score(),
                        ReportJson.write(name, report)));
    }

    /** Grades in full unless there are results from this very key to build on. */
    private Report grade(Published published, Upload upload, Optional<Report> standing, int round) {
        Optional<Report> earlier = standing.filter(report -> report.version().equals(published.version()));
        if (earlier.isEmpty()) {
            return grader.grade(published, upload, Selection.all());
        }
        Report again = grader.grade(published, upload, Selection.failuresOf(earlier.get(), round));
        return again.status() == Status.GRADED ? earlier.get().updatedBy(again.cases()) : again;
    }

    private Published published(String course, String assignment, int edition) {
        try {
            return offerings.published(course, assignment, edition);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
