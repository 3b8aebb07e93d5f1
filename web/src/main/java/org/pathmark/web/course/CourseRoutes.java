package org.pathmark.web.course;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pathmark.catalog.Published;
import org.pathmark.catalog.Sources;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Memberships;
import org.pathmark.web.access.Viewer;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;
import org.pathmark.web.submission.Attempt;
import org.pathmark.web.submission.Attempts;

/** The home page, and an assignment's handout and upload form. */
public record CourseRoutes(Pages pages, Memberships memberships, Offerings offerings, Attempts attempts) {
    static final String ASSIGNMENT_PATH = "/courses/{course}/assignments/{id}";

    /** Someone's courses. */
    public record Home(Viewer viewer, List<Course> courses) {}

    /** A course on the home page, with the viewer's own submissions, newest first. */
    public record Course(Membership member, List<Offering> offerings, List<Attempt> attempts) {
        public Optional<Attempt> latest(Offering offering) {
            return attempts.stream()
                    .filter(attempt -> attempt.assignment().equals(offering.id()))
                    .findFirst();
        }
    }

    /** An assignment's page. The handout is cleaned HTML. */
    public record Desk(
            Membership member,
            Offering offering,
            String handout,
            Map<String, String> sources,
            List<Attempt> attempts) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/", this::home, Access.SESSION);
        routes.get(ASSIGNMENT_PATH, this::assignment, Access.SESSION);
    }

    private void home(Context context) {
        Viewer viewer = Viewer.of(context);
        List<Course> courses = memberships.of(viewer).stream()
                .map(member -> new Course(member, offerings.of(member), attempts.own(member)))
                .toList();
        pages.render(context, "course/home", new Home(viewer, courses));
    }

    private void assignment(Context context) throws IOException {
        Membership member = memberships.require(context);
        Offering offering = offerings.require(member, context.pathParam("id"));
        Published published = offerings.published(offering);
        pages.render(
                context,
                "course/assignment",
                new Desk(
                        member,
                        offering,
                        Markdown.toHtml(published),
                        Sources.reachedFrom(published.coursework()),
                        attempts.history(member, member.viewer().id(), offering.id())));
    }
}
