package org.pathmark.web.publish;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.course.Secrets;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Preview;
import org.pathmark.course.people.Membership;
import org.pathmark.course.publication.ProposalSource;
import org.pathmark.course.publication.Publication;
import org.pathmark.course.publication.PublicationEntry;
import org.pathmark.course.publication.Publisher;
import org.pathmark.course.publication.VersionOrder;
import org.pathmark.intake.Rejection;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.course.CourseForm;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RepeatedForms;
import org.pathmark.web.page.Requested;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.preview.Confirmations;

/** An instructor's ways to publish: a built-in, a new version, a project of their own, or a copy of the course. */
public record PublishRoutes(Pages pages, CourseAssignments courseAssignments, Publisher publisher, Catalog catalog) {
    private static final String CHOOSE = "/courses/{course}/publish";
    private static final String REVISE = "/courses/{course}/assignments/{id}/settings";
    private static final String PUBLICATIONS = "/courses/{course}/publications";

    /** The page that offers the ways. */
    public record Choice(Membership member, List<AssignmentPackage> builtIns, List<PublicationEntry> validations) {}

    /** The page that follows a validation. */
    public record ProgressView(Membership member, Publication publication, Preview preview) {}

    public void addTo(RoutesConfig routes) {
        routes.get(
                CHOOSE,
                context -> pages.render(
                        context,
                        "publish/choose",
                        "Publish an assignment",
                        new Choice(
                                Caller.membership(context),
                                catalog.all(),
                                publisher.latest(Caller.membership(context)))),
                Access.INSTRUCTOR);
        routes.get(
                CHOOSE + "/{builtIn}",
                context -> pages.render(context, "publish/settings", "Publish a built-in", builtIn(context)),
                Access.INSTRUCTOR);
        routes.post(CHOOSE + "/{builtIn}", context -> submit(context, builtIn(context)), Access.INSTRUCTOR);
        routes.get(
                REVISE,
                context -> pages.render(context, "publish/settings", "Publish a new version", revision(context)),
                Access.INSTRUCTOR);
        routes.post(REVISE, context -> submit(context, revision(context)), Access.INSTRUCTOR);
        routes.post(PUBLICATIONS, context -> Pages.go(context, upload(context).path()), Access.INSTRUCTOR);
        routes.post("/courses/{course}/settings/copy", this::copy, Access.INSTRUCTOR);
        routes.get(PUBLICATIONS + "/{publication}", this::progress, Access.INSTRUCTOR);

        routes.post(
                "/api" + PUBLICATIONS,
                context -> context.json(PublicationAnswer.of(upload(context), null))
                        .status(HttpStatus.ACCEPTED),
                Access.INSTRUCTOR);
        routes.get("/api" + PUBLICATIONS + "/{publication}", this::json, Access.INSTRUCTOR);
        routes.post(
                PUBLICATIONS + "/{publication}/confirm",
                context -> Pages.go(context, confirm(context).path()),
                Access.INSTRUCTOR);
        routes.post(
                "/api" + PUBLICATIONS + "/{publication}/confirm",
                context -> context.json(PublicationAnswer.of(confirm(context), null)),
                Access.INSTRUCTOR);
    }

    private void progress(Context context) {
        Membership member = Caller.membership(context);
        Publication publication = find(context);
        pages.render(
                context,
                "publish/progress",
                "Validation",
                new ProgressView(member, publication, publisher.preview(member, publication)));
    }

    /** A version that is staged comes with its preview. */
    private void json(Context context) {
        Publication publication = find(context);
        context.json(PublicationAnswer.of(
                publication,
                publication.isStaged() ? publisher.preview(Caller.membership(context), publication) : null));
    }

    private Publication confirm(Context context) throws IOException {
        return publisher.confirm(Caller.membership(context), Confirmations.consent(context), find(context));
    }

    private Publication begin(Context context, ProposalSource source) throws IOException {
        Membership member = Caller.membership(context);
        Instant release = new Form(context).time("release", "The release time", member.zone());
        return publisher.begin(member, publicationId(context), Confirmations.consent(context), source, release);
    }

    private void copy(Context context) throws IOException {
        CourseForm form = new CourseForm(new Form(context));
        int weeks = requireNonNullElse(form.form().whole("weeks", "The number of weeks", 0, 520), 0);
        String course = form.id();
        String title = form.title();
        Pages.go(
                context,
                publisher
                        .beginCopy(
                                Caller.membership(context),
                                publicationId(context),
                                Confirmations.consent(context),
                                course,
                                title,
                                weeks)
                        .path());
    }

    /** A form that is sent twice has the same id both times, and so is published once. */
    private static String publicationId(Context context) {
        return RepeatedForms.key(context).orElseGet(Secrets::token);
    }

    private SettingsForm builtIn(Context context) throws Rejection {
        Membership member = Caller.membership(context);
        AssignmentPackage assignmentPackage = catalog.find(context.pathParam("builtIn"))
                .orElseThrow(() -> new NotFoundResponse("There is no such built-in assignment."));
        // An id that is free is offered, since a built-in never takes the place of an assignment.
        String id = Stream.iterate(1, copy -> copy + 1)
                .map(copy -> assignmentPackage.id() + (copy == 1 ? "" : "-" + copy))
                .filter(candidate -> courseAssignments.isFree(member.course(), candidate))
                .findFirst()
                .orElseThrow();
        return new SettingsForm(
                member,
                context.path(),
                assignmentPackage.with(Map.of("id", id)),
                assignmentPackage.settings().points(),
                Map.of(),
                true,
                0,
                null);
    }

    private SettingsForm revision(Context context) throws IOException {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        KeyedAssignment published = courseAssignments.published(courseAssignment);
        Map<String, Double> points = published.built().points();
        Map<String, Double> set = published.assignmentPackage().settings().points();
        Map<String, Double> stated = new HashMap<>(Maps.filterKeys(points, published.built()::hasOwnPoints));
        points.replaceAll(
                (part, _) -> set.getOrDefault(part, published.key().points().getOrDefault(part, 0.0)));
        return new SettingsForm(
                member,
                context.path(),
                published.assignmentPackage(),
                points,
                stated,
                !published.built().checks().isEmpty(),
                courseAssignment.current().number(),
                publisher.stagedPage(member, courseAssignment).orElse(null));
    }

    private void submit(Context context, SettingsForm form) throws IOException {
        if (!form.revising()) {
            Uploads.receive(context);
            String id = requireNonNullElse(
                            context.formParam("id"), form.assignmentPackage().id())
                    .strip();
            VersionOrder.requireFollows(
                    id, 0, courseAssignments.find(form.member().course(), id));
        }
        Pages.go(context, begin(context, form.sent(context)).path());
    }

    private Publication upload(Context context) throws IOException {
        return begin(context, new UploadedProject(Uploads.keep(context)));
    }

    private Publication find(Context context) {
        return publisher.require(Caller.membership(context), context.pathParam("publication"));
    }
}
