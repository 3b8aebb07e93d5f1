package org.pathmark.web.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.pathmark.sandbox.Jars;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Memberships;
import org.pathmark.web.access.Viewer;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;
import org.pathmark.web.submission.Attempt;
import org.pathmark.web.submission.Attempts;

/** The home page, and an assignment's handout, downloads and upload form. */
public record CourseRoutes(Pages pages, Memberships memberships, Offerings offerings, Attempts attempts) {
    private static final String ASSIGNMENT_PATH = "/courses/{course}/assignments/{id}";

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
    public record Desk(Membership member, Offering offering, String handout, List<Attempt> attempts) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/", this::home, Access.SESSION);
        routes.get(ASSIGNMENT_PATH, this::assignment, Access.SESSION);
        routes.get(ASSIGNMENT_PATH + "/Solution.java", this::starter, Access.SESSION);
        routes.get(
                "/pathmark-api.jar",
                context -> Pages.download(
                        context,
                        "pathmark-api.jar",
                        "application/java-archive",
                        Files.readAllBytes(Jars.installed().api())),
                Access.SESSION);
    }

    private void home(Context context) {
        Viewer viewer = Viewer.of(context);
        List<Course> courses = memberships.of(viewer).stream()
                .map(member -> new Course(member, offerings.of(member), attempts.own(member)))
                .toList();
        pages.render(context, "course/home", new Home(viewer, courses));
    }

    private void assignment(Context context) {
        Membership member = memberships.require(context);
        Offering offering = offerings.require(member, context.pathParam("id"));
        String handout = Markdown.toHtml(offerings.coursework(offering.id()).handout());
        pages.render(
                context,
                "course/assignment",
                new Desk(
                        member,
                        offering,
                        handout,
                        attempts.history(member, member.viewer().id(), offering.id())));
    }

    private void starter(Context context) {
        Offering offering = offerings.require(memberships.require(context), context.pathParam("id"));
        Pages.download(
                context,
                "Solution.java",
                "text/plain; charset=utf-8",
                offerings.coursework(offering.id()).starter().getBytes(UTF_8));
    }
}
