package org.pathmark.web.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pathmark.db.Submissions;
import org.pathmark.engine.ReportJson;
import org.pathmark.intake.Upload;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Memberships;
import org.pathmark.web.access.Viewer;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;

/** Uploading, reading a report and rerunning, as pages and as the API. */
public record SubmissionRoutes(
        Pages pages, Memberships memberships, Offerings offerings, Attempts attempts, Submissions submissions) {
    private static final String UPLOADS = "/courses/{course}/assignments/{id}/submissions";
    private static final String ONE = "/submissions/{id}";

    /** A submission's page, with its author's other attempts. */
    public record View(Attempts.Detail detail, List<Attempt> history) {}

    public void addTo(RoutesConfig routes) {
        routes.post(UPLOADS, context -> show(context, upload(context)), Access.SESSION);
        routes.get(ONE, this::page, Access.SESSION);
        routes.post(ONE + "/reruns", context -> show(context, rerun(context)), Access.SESSION);

        routes.post(
                "/api" + UPLOADS,
                context -> acknowledge(context, HttpStatus.CREATED, upload(context)),
                Access.API_TOKEN);
        routes.get("/api" + ONE, this::report, Access.API_TOKEN);
        routes.post(
                "/api" + ONE + "/reruns",
                context -> acknowledge(context, HttpStatus.ACCEPTED, rerun(context)),
                Access.API_TOKEN);
    }

    private long upload(Context context) throws IOException {
        Membership member = memberships.require(context);
        Offering offering = offerings.require(member, context.pathParam("id"));
        Upload.InMemory upload = Uploads.of(context);
        return submissions.accept(new Submissions.Arrival(
                member.course(),
                offering.id(),
                offering.edition(),
                member.viewer().id(),
                upload.name(),
                upload.content()));
    }

    private long rerun(Context context) {
        Attempts.Detail detail = find(context);
        submissions.rerun(detail.id(), detail.member().requireStaff().viewer().id());
        return detail.id();
    }

    private void page(Context context) {
        Attempts.Detail detail = find(context);
        if (context.header("HX-Request") != null && detail.report().status().isPending()) {
            // The page is polling, and has nothing new to show.
            context.status(HttpStatus.NO_CONTENT);
        } else {
            pages.render(
                    context,
                    "submission/page",
                    new View(
                            detail,
                            attempts.history(
                                    detail.member(),
                                    detail.author(),
                                    detail.offering().id())));
        }
    }

    private void report(Context context) {
        Attempts.Detail detail = find(context);
        context.contentType("application/json")
                .result(ReportJson.write(detail.fileName(), detail.report()).getBytes(UTF_8));
    }

    private Attempts.Detail find(Context context) {
        return Optional.ofNullable(Longs.tryParse(context.pathParam("id")))
                .flatMap(id -> attempts.find(Viewer.of(context), id))
                .orElseThrow(() -> new NotFoundResponse("You have no such submission."));
    }

    private static void show(Context context, long id) {
        context.redirect("/submissions/" + id, HttpStatus.SEE_OTHER);
    }

    private static void acknowledge(Context context, HttpStatus status, long id) {
        context.status(status).header("Location", "/api/submissions/" + id).json(Map.of("id", id));
    }
}
