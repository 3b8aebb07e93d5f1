package org.pathmark.web.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUN;

import com.google.common.primitives.Ints;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.security.RouteRole;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.Limits;
import org.pathmark.cli.TextReport;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.notice.Unread;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.submission.Attempt;
import org.pathmark.course.submission.CompletionNotifier;
import org.pathmark.course.submission.FileList;
import org.pathmark.course.submission.Grants;
import org.pathmark.course.submission.StoredReports;
import org.pathmark.db.Database;
import org.pathmark.db.RunId;
import org.pathmark.db.RunStatus;
import org.pathmark.db.Runs;
import org.pathmark.drawing.Illustrated;
import org.pathmark.engine.ReportJson;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.submit.Remote;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.report.Illustrator;

/** A submission's report, and the wait for it, as pages and as the API. */
public record ReportRoutes(
        Pages pages,
        Database database,
        CourseAssignments courseAssignments,
        Illustrator illustrator,
        CompletionNotifier completions,
        Outdated outdated) {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(1);

    /**
     * A submission's page.
     *
     * @param outdated for staff, how today's cases differ from the report's. Empty if they do not
     * @param rounds empty for a student: that a rerun is wanted could give a hidden failure away
     */
    public record View(
            Attempt attempt,
            Illustrated report,
            @Nullable Waiting waiting,
            FileList files,
            List<Person> team,
            List<Round> rounds,
            List<Remark> remarks,
            String outdated,
            Unread unread) {}

    /** Says how today's cases differ from those that an upload was graded with, if they do. */
    @FunctionalInterface
    public interface Outdated {
        Optional<String> of(CourseAssignment courseAssignment, SubmissionSummary upload) throws IOException;
    }

    /** One grading of a submission. The first has no rerun. */
    public record Round(
            int number,
            int version,
            RunStatus status,
            @Nullable Double score,
            @Nullable Long rerun,
            @Nullable String state) {}

    /** One run's report, whether or not it stands. */
    public record RunView(Attempt attempt, int round, Illustrated report) {}

    public void addTo(RoutesConfig routes) {
        routes.beforeMatched(this::letHiddenCasesEnd);
        routes.get(Requested.SUBMISSION, this::page, Access.MEMBER);
        routes.get(Requested.SUBMISSION + "/progress", this::progress, Access.MEMBER);
        routes.get(Requested.SUBMISSION + "/runs/{round}", this::run, Access.STAFF);
        routes.get("/api" + Requested.SUBMISSION, this::report, Access.MEMBER);
        routes.get("/api" + Requested.SUBMISSION + "/report.txt", this::text, Access.MEMBER);
    }

    /** Staff who look just after a student has had a report find that upload graded. The queue's page shows things as they are. */
    private void letHiddenCasesEnd(Context context) {
        Set<RouteRole> roles = context.routeRoles();
        if ((roles.contains(Access.STAFF) || roles.contains(Access.INSTRUCTOR))
                && !context.path().endsWith("/queue")) {
            completions.awaitHidden(Caller.membership(context).course());
        }
    }

    private void page(Context context) throws IOException {
        Attempt attempt = awaited(context, Duration.ZERO);
        DSLContext sql = database.reads();
        Waiting waiting = attempt.upload().status().isPending()
                ? Waiting.of(sql, attempt).orElse(new Waiting(attempt.id(), true, false, false, 0, Map.of()))
                : null;
        boolean showsRemarks = waiting == null && !attempt.upload().isUndecided();
        Unread unread = attempt.asStudent() && attempt.member().isStaff()
                ? Unread.NONE
                : Unread.reading(database, attempt.member(), notice -> showsRemarks && notice.isOnUpload(attempt.id()));
        pages.render(
                context,
                "submission/page",
                attempt.courseAssignment().title() + " report",
                new View(
                        attempt,
                        illustrate(standing(attempt), attempt, attempt.upload().version()),
                        waiting,
                        FileList.of(sql, attempt),
                        new People(sql, attempt.member().course())
                                .among(attempt.grade().work().team()),
                        attempt.asStudent() ? List.of() : rounds(attempt.id()),
                        Remark.on(sql, attempt),
                        attempt.asStudent()
                                ? ""
                                : outdated.of(attempt.courseAssignment(), attempt.upload())
                                        .orElse(""),
                        unread));
    }

    private void progress(Context context) {
        Waiting.of(database.reads(), Requested.attempt(context, database))
                .ifPresentOrElse(
                        waiting -> pages.fragment(context, "submission/waiting", waiting),
                        () -> context.header("HX-Refresh", "true").status(HttpStatus.NO_CONTENT));
    }

    private Illustrated illustrate(Report report, Attempt attempt, int version) {
        return illustrator.of(
                report,
                () -> courseAssignments.published(
                        attempt.courseAssignment().course(),
                        attempt.courseAssignment().id(),
                        version));
    }

    private List<Round> rounds(long submission) {
        return database.reads()
                .select(
                        RUN.ROUND,
                        RUN.EDITION,
                        RUN.STATUS.convertFrom(RunStatus::valueOf),
                        RUN.SCORE,
                        RUN.RERUN_ID,
                        RERUN.STATE)
                .from(RUN)
                .leftJoin(RERUN)
                .on(RERUN.ID.eq(RUN.RERUN_ID))
                .where(RUN.SUBMISSION_ID.eq(submission))
                .orderBy(RUN.ROUND)
                .fetch(Records.mapping(Round::new));
    }

    private void run(Context context) throws IOException {
        Attempt attempt = Requested.attempt(context, database);
        RunId run = new RunId(attempt.id(), Ints.saturatedCast(Form.id(context, "round")));
        Report report = StoredReports.whole(database.reads(), run)
                .orElseThrow(() -> new NotFoundResponse("This run has no report."));
        int version = database.reads().fetchSingle(RUN, run.row()).getEdition();
        pages.render(
                context,
                "submission/run",
                attempt.courseAssignment().title() + " run",
                new RunView(
                        attempt,
                        run.round(),
                        illustrate(
                                with(Grants.of(database.reads(), run), report, attempt, version), attempt, version)));
    }

    /** Returns the report that stands, with what its reader may know of any grant. */
    private Report standing(Attempt attempt) throws IOException {
        Grants grants = Grants.of(database.reads(), attempt.upload().run());
        return with(
                attempt.isVisibleOnly() ? grants.onVisibleCases() : grants,
                attempt.report(database.reads()),
                attempt,
                attempt.upload().version());
    }

    private Report with(Grants grants, Report report, Attempt attempt, int version) throws IOException {
        if (grants.orders().isEmpty()) {
            return report;
        }
        Limits usual = courseAssignments
                .published(
                        attempt.courseAssignment().course(),
                        attempt.courseAssignment().id(),
                        version)
                .assignmentPackage()
                .limits();
        return report.granting(grants.beyond(usual).orElse(null));
    }

    /** Waits for as much of a report as its reader may see. Staff always wait a moment for hidden cases that have begun. */
    private Attempt awaited(Context context, Duration most) {
        Attempt attempt = Requested.attempt(context, database);
        if (!attempt.upload().status().isPending() || (most.isZero() && attempt.asStudent())) {
            return attempt;
        } else if (attempt.isVisibleOnly()) {
            completions.await(attempt.id(), most);
        } else if (!most.isZero()) {
            completions.awaitWhole(attempt.id(), most);
        } else if (database.reads().fetchExists(RUN, attempt.upload().run().row(), Runs.HIDDEN_PENDING)) {
            completions.awaitWhole(attempt.id(), CompletionNotifier.FOR_HIDDEN_CASES);
        }
        return Requested.attempt(context, database);
    }

    private void text(Context context) throws IOException {
        Attempt attempt = awaited(context, BETWEEN_LINES);
        Status status = attempt.upload().status();
        context.contentType("text/plain; charset=utf-8").header(Remote.STATUS, status.toString());
        if (status.isPending()) {
            context.status(HttpStatus.ACCEPTED)
                    .result(Waiting.of(database.reads(), attempt)
                            .map(Waiting::text)
                            .orElse("")
                            .getBytes(UTF_8));
        } else {
            context.result((TextReport.of(
                                    attempt.upload().fileName(), standing(attempt), "See them on the report's page.")
                            + attempt.lateness().map(line -> line + "\n").orElse("")
                            + TextReport.lines(
                                    FileList.of(database.reads(), attempt).lines()))
                    .getBytes(UTF_8));
        }
    }

    private void report(Context context) throws IOException {
        Attempt attempt = awaited(context, context.queryParam("wait") == null ? Duration.ZERO : LONGEST_WAIT);
        FileList files = FileList.of(database.reads(), attempt);
        context.contentType("application/json")
                .result(ReportJson.write(attempt.upload().fileName(), standing(attempt), files.missing(), files.notes())
                        .getBytes(UTF_8));
    }
}
