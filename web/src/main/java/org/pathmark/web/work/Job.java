package org.pathmark.web.work;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.Limits;
import org.pathmark.catalog.Published;
import org.pathmark.db.Reruns;
import org.pathmark.db.RunId;
import org.pathmark.db.Runs;
import org.pathmark.db.generated.tables.records.RerunRecord;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.engine.Watch;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Upload;
import org.pathmark.report.Report;
import org.pathmark.report.Status;

/** One run, and the grading that it asks for. */
record Job(
        RunId run,
        String course,
        String assignment,
        int edition,
        double maxScore,
        int baseRound,
        @Nullable Long rerun,
        int size,
        int faults) {
    static Job read(DSLContext sql, RunId run) {
        return sql.select(
                        SUBMISSION.COURSE_ID,
                        SUBMISSION.ASSIGNMENT_ID,
                        RUN.EDITION,
                        EDITION.MAX_SCORE,
                        RUN.BASE_ROUND,
                        RUN.RERUN_ID,
                        SUBMISSION.SIZE,
                        RUN.FAULTS)
                .from(RUN)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(RUN.SUBMISSION_ID))
                .join(EDITION)
                .on(
                        EDITION.COURSE_ID.eq(SUBMISSION.COURSE_ID),
                        EDITION.ASSIGNMENT_ID.eq(SUBMISSION.ASSIGNMENT_ID),
                        EDITION.NUMBER.eq(RUN.EDITION))
                .where(run.row())
                .fetchSingle(row -> new Job(
                        run,
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        row.value5(),
                        row.value6(),
                        row.value7(),
                        row.value8()));
    }

    /** A rerun runs just the cases that were asked for where there are results from this very key to keep. */
    Report grade(DSLContext sql, Grader grader, Published published, Upload upload, Watch watch) {
        if (rerun == null) {
            return grader.grade(
                    published, upload, Selection.all(), published.coursework().limits(), watch);
        }
        RerunRecord order = sql.fetchSingle(RERUN, RERUN.ID.eq(rerun));
        Map<Integer, Report> earlier = new HashMap<>(sql.select(REPORT.ROUND, Runs.JSON_BODY)
                .from(REPORT)
                .where(REPORT.SUBMISSION_ID.eq(run.submission()))
                .fetchMap(REPORT.ROUND, row -> ReportJson.read(row.value2())));
        earlier.values().removeIf(report -> !report.version().equals(published.version()));
        Report base = earlier.get(baseRound);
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
                Watch.none());
        return base != null && report.status() == Status.GRADED ? base.updatedBy(report.cases()) : report;
    }

    private static Limits raised(Limits usual, RerunRecord order) {
        return new Limits(
                Comparators.max(usual.methodTime(), Duration.ofSeconds(requireNonNullElse(order.getSeconds(), 0))),
                Math.max(usual.heapMegabytes(), requireNonNullElse(order.getMegabytes(), 0)));
    }
}
