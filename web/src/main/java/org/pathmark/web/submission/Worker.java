package org.pathmark.web.submission;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.Limits;
import org.pathmark.catalog.Published;
import org.pathmark.db.Database;
import org.pathmark.db.Reruns;
import org.pathmark.db.RunId;
import org.pathmark.db.Runs;
import org.pathmark.db.generated.tables.records.RerunRecord;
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

/** Does one job of the queue: grades a submission, or runs some of its cases again. */
public record Worker(Database database, Offerings offerings, Grader grader) implements Consumer<RunId> {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    private record Job(
            String course,
            String assignment,
            int edition,
            double maxScore,
            int baseRound,
            @Nullable Long rerun) {}

    @Override
    public void accept(RunId run) {
        Runs runs = new Runs(database);
        if (!runs.begin(run)) {
            return;
        }
        Job job = database.reads()
                .select(
                        SUBMISSION.COURSE_ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        RUN.EDITION,
                        EDITION.MAX_SCORE,
                        RUN.BASE_ROUND,
                        RUN.RERUN_ID)
                .from(RUN)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(RUN.SUBMISSION_ID))
                .join(EDITION)
                .on(
                        EDITION.COURSE_ID.eq(SUBMISSION.COURSE_ID),
                        EDITION.ASSIGNMENT_ID.eq(SUBMISSION.ASSIGNMENT_ID),
                        EDITION.NUMBER.eq(RUN.EDITION))
                .where(run.row())
                .fetchSingle(Records.mapping(Job::new));
        Upload.InMemory upload = Attempt.file(database.reads(), run.submission());
        try {
            Published published = offerings.published(job.course(), job.assignment(), job.edition());
            runs.finish(
                    run,
                    result(
                            upload,
                            job.rerun() == null
                                    ? grader.grade(
                                            published,
                                            upload,
                                            Selection.all(),
                                            published.coursework().limits(),
                                            new Progress(runs, run))
                                    : again(run, job, published, upload)));
            grader.anticipate(published);
        } catch (IOException fault) {
            LOG.error("Could not grade run {}", run, fault);
            runs.finish(run, result(upload, Report.ungraded(Status.ERROR, job.maxScore(), Grader.FAULT)));
        }
    }

    /** Runs just the cases that were asked for where there are results from this very key to keep, and otherwise all. */
    private Report again(RunId run, Job job, Published published, Upload upload) {
        RerunRecord order = database.reads().fetchSingle(RERUN, RERUN.ID.eq(job.rerun()));
        Map<Integer, Report> earlier = new HashMap<>(database.reads()
                .select(REPORT.ROUND, Runs.JSON_BODY)
                .from(REPORT)
                .where(REPORT.SUBMISSION_ID.eq(run.submission()))
                .fetchMap(REPORT.ROUND, row -> ReportJson.read(row.value2())));
        earlier.values().removeIf(report -> !report.version().equals(published.version()));
        Report base = earlier.get(job.baseRound());
        Selection cases = base == null
                ? Selection.all()
                : switch (Reruns.Scope.valueOf(order.getScope())) {
                    case FAILURES -> Selection.failuresOf(base);
                    case CASE -> Selection.matching(order.getCaseId()::equals);
                    case REGRADE -> Selection.all();
                };
        Report report = grader.grade(
                published,
                upload,
                cases.following(List.copyOf(earlier.values()), earlier.isEmpty() ? 0 : run.round()),
                raised(published.coursework().limits(), order),
                verdicts -> {});
        return base != null && report.status() == Status.GRADED ? base.updatedBy(report.cases()) : report;
    }

    private static Limits raised(Limits usual, RerunRecord order) {
        return new Limits(
                Comparators.max(usual.methodTime(), Duration.ofSeconds(requireNonNullElse(order.getSeconds(), 0))),
                Math.max(usual.heapMegabytes(), requireNonNullElse(order.getMegabytes(), 0)));
    }

    private static Runs.Result result(Upload.InMemory upload, Report report) {
        return new Runs.Result(
                report.status().name(),
                report.score(),
                report.forStudent(Feedback.VERDICTS).score(),
                Feats.of(report),
                Failures.write(report),
                ReportJson.write(upload.name(), report));
    }
}
