package org.pathmark.web.publish;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.Coursework;
import org.pathmark.catalog.Published;
import org.pathmark.db.Rules;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.publishing.Projects;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;

/** An instructor's ways to publish: a built-in, a new version, or a project of their own. */
public record PublishRoutes(Pages pages, Offerings offerings, Publications publications, Catalog catalog) {
    private static final String CHOOSE = "/courses/{course}/publish";
    private static final String REVISE = "/courses/{course}/assignments/{id}/settings";
    private static final String PUBLICATIONS = "/courses/{course}/publications";

    /** The page that offers the ways. */
    public record Choice(Membership member, List<Coursework> builtIns) {}

    /** The page that follows a validation. */
    public record Progress(Membership member, Publication publication) {}

    public void addTo(RoutesConfig routes) {
        routes.get(
                CHOOSE,
                context -> pages.render(
                        context,
                        "publish/choose",
                        "Publish an assignment",
                        new Choice(Membership.of(context), catalog.all())),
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
        routes.post(
                PUBLICATIONS,
                context -> context.redirect(upload(context).path(), HttpStatus.SEE_OTHER),
                Access.INSTRUCTOR);
        routes.get(
                PUBLICATIONS + "/{publication}",
                context -> pages.render(
                        context, "publish/progress", "Validation", new Progress(Membership.of(context), find(context))),
                Access.INSTRUCTOR);

        routes.post(
                "/api" + PUBLICATIONS,
                context -> context.json(upload(context)).status(HttpStatus.ACCEPTED),
                Access.INSTRUCTOR);
        routes.get("/api" + PUBLICATIONS + "/{publication}", context -> context.json(find(context)), Access.INSTRUCTOR);
    }

    /** Takes the time before which students do not see an assignment that is new. */
    private Publication begin(Context context, Publications.Source source) {
        Membership member = Membership.of(context);
        return publications.begin(
                member, source, Rules.openFrom(new Form(context).time("release", "The release time", member.zone())));
    }

    private SettingsForm builtIn(Context context) throws Rejection {
        Membership member = Membership.of(context);
        Coursework coursework = catalog.find(context.pathParam("builtIn"))
                .orElseThrow(() -> new NotFoundResponse("There is no such built-in assignment."));
        // An id that is free is offered, so that publishing a built-in twice does not replace the first by accident.
        String id = Stream.iterate(1, copy -> copy + 1)
                .map(copy -> coursework.id() + (copy == 1 ? "" : "-" + copy))
                .filter(candidate -> offerings.find(member.course(), candidate).isEmpty())
                .findFirst()
                .orElseThrow();
        return new SettingsForm(
                member,
                context.path(),
                coursework.with(Map.of("id", id)),
                coursework.settings().points(),
                false);
    }

    private SettingsForm revision(Context context) throws IOException {
        Membership member = Membership.of(context);
        Published published = offerings.published(offerings.require(context));
        Map<String, Double> points = published.built().points();
        points.replaceAll((method, built) -> published.key().points().getOrDefault(method, 0.0));
        return new SettingsForm(member, context.path(), published.coursework(), points, true);
    }

    private void submit(Context context, SettingsForm form) throws IOException {
        context.redirect(begin(context, form.sent(context)).path(), HttpStatus.SEE_OTHER);
    }

    private Publication upload(Context context) throws IOException {
        Upload upload = Uploads.of(context);
        return begin(context, intake -> Projects.read(upload, intake));
    }

    private Publication find(Context context) {
        return publications
                .find(Membership.of(context), context.pathParam("publication"))
                .orElseThrow(() -> new NotFoundResponse("There is no such publication. "));
    }
}
