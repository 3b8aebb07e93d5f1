package org.pathmark.web.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUN;

import com.google.common.primitives.Ints;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Database;
import org.pathmark.db.RunId;
import org.pathmark.db.Submissions;
import org.pathmark.engine.ReportJson;
import org.pathmark.intake.Upload;
import org.pathmark.report.Report;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Ledger;
import org.pathmark.web.grade.Prospect;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.report.Illustrated;
import org.pathmark.web.report.Illustrator;
import org.pathmark.web.roster.People;
import org.pathmark.web.roster.Person;

/** Uploading and reading a report, as pages and as the API. */
public record SubmissionRoutes(
        Pages pages, Database database, Offerings offerings, Submissions submissions, Illustrator illustrator) {
    private static final String UPLOADS = Offering.ROUTE + "/submissions";
    private static final int SMALL_BYTES = 256 << 10;
    private static final Semaphore MEMORY = new Semaphore((int) Uploads.MOST_REQUEST_BYTES, true);

    /**
     * A submission's page.
     *
     * @param rounds empty for a student: that a rerun is wanted could give a hidden failure away
     */
    public record View(
            Attempt attempt,
            Illustrated report,
            @Nullable Waiting waiting,
            List<Person> team,
            List<Round> rounds,
            List<Remark> remarks) {}

    /** One grading of a submission. The first has no rerun. */
    public record Round(
            int number,
            int edition,
            String status,
            @Nullable Double score,
            @Nullable Long rerun,
            @Nullable String state) {}

    /** One run's report, whether or not it stands. */
    public record RunView(Attempt attempt, int round, Illustrated report) {}

    public void addTo(RoutesConfig routes) {
        routes.post(UPLOADS, context -> Pages.go(context, "/submissions/" + upload(context)), Access.MEMBER);
        routes.get(Attempt.ROUTE, this::page, Access.MEMBER);
        routes.get(Attempt.ROUTE + "/progress", this::progress, Access.MEMBER);
        routes.get(Attempt.ROUTE + "/runs/{round}", this::run, Access.STAFF);
        routes.post("/api" + UPLOADS, context -> acknowledge(context, upload(context)), Access.MEMBER);
        routes.get("/api" + Attempt.ROUTE, this::report, Access.MEMBER);
    }

    /** An upload arrives when its last byte does. Staff may send theirs at any time, and any number of them. */
    private long upload(Context context) throws IOException {
        Membership member = Membership.of(context);
        Offering offering = offerings.require(context);
        database.requireRoomFor(
                Math.max(0, Math.min(context.req().getContentLengthLong(), Uploads.MOST_REQUEST_BYTES)));
        int bytes = Uploads.receive(context);
        Instant now = database.now();
        // Small uploads never wait for memory, and large ones take turns at it.
        int share = bytes < SMALL_BYTES ? 0 : bytes;
        if (share > 0) {
            MEMORY.acquireUninterruptibly(share);
        }
        try {
            return accept(member, offering, Uploads.of(context), now);
        } finally {
            MEMORY.release(share);
        }
    }

    private long accept(Membership member, Offering offering, Upload.InMemory upload, Instant now) {
        return submissions.accept(
                new Submissions.Arrival(
                        member.course(),
                        offering.id(),
                        member.viewer().id(),
                        member.isStaff() ? Submissions.Origin.TRIAL : Submissions.Origin.STUDENT,
                        upload.name(),
                        upload.content(),
                        now),
                sql -> {
                    Quota.require(sql, member, upload.content().length);
                    if (!member.isStaff()) {
                        Prospect prospect = Ledger.own(sql, member, now).prospect(offering.id(), now);
                        prospect.refusal().ifPresent(reason -> {
                            throw prospect.mark().closedOut()
                                    ? new ForbiddenResponse(reason)
                                    : new TooManyRequestsResponse(reason);
                        });
                    }
                });
    }

    private void page(Context context) {
        Attempt attempt = Attempt.of(database, context);
        DSLContext sql = database.reads();
        Waiting waiting = attempt.upload().status().isPending()
                ? Waiting.of(sql, attempt.id()).orElse(new Waiting(attempt.id(), true, false, 0, Map.of()))
                : null;
        pages.render(
                context,
                "submission/page",
                attempt.offering().title() + " report",
                new View(
                        attempt,
                        illustrate(
                                attempt.report(sql), attempt, attempt.upload().edition()),
                        waiting,
                        new People(sql, attempt.member().course())
                                .among(attempt.grade().work().team()),
                        attempt.asStudent() ? List.of() : rounds(attempt.id()),
                        Remark.on(sql, attempt)));
    }

    private void progress(Context context) {
        Waiting.of(database.reads(), Attempt.of(database, context).id())
                .ifPresentOrElse(
                        waiting -> pages.fragment(context, "submission/waiting", waiting),
                        () -> context.header("HX-Refresh", "true").status(HttpStatus.NO_CONTENT));
    }

    private Illustrated illustrate(Report report, Attempt attempt, int edition) {
        return illustrator.of(
                report,
                () -> offerings.published(
                        attempt.offering().course(), attempt.offering().id(), edition));
    }

    private List<Round> rounds(long submission) {
        return database.reads()
                .select(RUN.ROUND, RUN.EDITION, RUN.STATUS, RUN.SCORE, RUN.RERUN_ID, RERUN.STATE)
                .from(RUN)
                .leftJoin(RERUN)
                .on(RERUN.ID.eq(RUN.RERUN_ID))
                .where(RUN.SUBMISSION_ID.eq(submission))
                .orderBy(RUN.ROUND)
                .fetch(Records.mapping(Round::new));
    }

    private void run(Context context) {
        Attempt attempt = Attempt.of(database, context);
        int round = Ints.saturatedCast(Form.id(context, "round"));
        Report report = Attempt.stored(database.reads(), new RunId(attempt.id(), round))
                .orElseThrow(() -> new NotFoundResponse("This run has no report."));
        pages.render(
                context,
                "submission/run",
                attempt.offering().title() + " run",
                new RunView(
                        attempt,
                        round,
                        illustrate(
                                report,
                                attempt,
                                database.reads()
                                        .fetchSingle(RUN, new RunId(attempt.id(), round).row())
                                        .getEdition())));
    }

    private void report(Context context) {
        Attempt attempt = Attempt.of(database, context);
        context.contentType("application/json")
                .result(ReportJson.write(attempt.upload().fileName(), attempt.report(database.reads()))
                        .getBytes(UTF_8));
    }

    private static void acknowledge(Context context, long id) {
        context.status(HttpStatus.CREATED)
                .header("Location", "/api/submissions/" + id)
                .json(Map.of("id", id));
    }
}
