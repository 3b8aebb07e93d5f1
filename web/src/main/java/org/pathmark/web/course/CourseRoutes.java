package org.pathmark.web.course;

import static java.util.Comparator.comparing;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sources;
import org.pathmark.catalog.Starter;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.Transcript;
import org.pathmark.course.grade.UploadPreview;
import org.pathmark.course.group.JoinRequest;
import org.pathmark.course.notice.Unread;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.people.Viewer;
import org.pathmark.course.publication.PublicationEntry;
import org.pathmark.course.submission.FileList;
import org.pathmark.db.Database;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.insight.Leaderboard;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RequestMemory;
import org.pathmark.web.page.Requested;

/** The home page, a course's assignments, and an assignment's handout and upload form. */
public record CourseRoutes(
        Pages pages,
        Database database,
        Memberships memberships,
        CourseAssignments courseAssignments,
        Consumer<KeyedAssignment> anticipation) {
    /** A page is copied about so many times on its way out. */
    private static final int PAGE_GROWTH = 6;

    /** Someone's courses. */
    public record Home(Viewer viewer, List<Course> courses, List<Membership> archived, List<Due> due) {}

    /** An assignment with a deadline that a student can still send. */
    public record Due(Membership member, Grade grade, Instant due, Instant now) {
        /** Tells whether the due time has passed with an upload that counts, so that other work is more pressing. */
        boolean isHandedIn() {
            return grade.counted() != null && grade.work().deadline().daysLate(now) > 0;
        }

        public String countdown() {
            Duration left = Duration.between(now, due);
            if (grade.work().deadline().daysLate(now) > 0) {
                return "open for late work";
            }
            return "due in "
                    + (left.toDays() > 1
                            ? Words.count(left.toDays(), "day")
                            : left.toHours() > 1
                                    ? Words.count(left.toHours(), "hour")
                                    : Words.count(Math.max(1, left.toMinutes()), "minute"));
        }
    }

    /** A course's assignments, with the viewer's own grades. */
    public record Course(Membership member, List<Grade> grades, int lateDaysLeft, Instant now, Unread unread) {}

    /** A course's own page. Only instructors get the two lists. */
    public record Overview(Course course, List<PublicationEntry> validations, List<CourseAssignment> removed) {}

    /** An assignment's page. The handout is cleaned HTML. */
    public record Handout(
            Membership member,
            Grade grade,
            UploadPreview uploadPreview,
            FileList files,
            List<Person> team,
            int askingToJoin,
            String html,
            List<String> namedClasses,
            String starter,
            Map<String, String> sources,
            boolean ranked,
            Unread unread) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/", this::home, Access.SIGNED_IN);
        routes.get(
                "/courses/{course}",
                context -> pages.render(
                        context,
                        "course/course",
                        Caller.membership(context).title(),
                        overview(Caller.membership(context))),
                Access.MEMBER);
        routes.get(Requested.ASSIGNMENT, this::assignment, Access.MEMBER);
    }

    private void home(Context context) {
        Viewer viewer = Caller.viewer(context);
        List<Membership> all = memberships.of(viewer);
        List<Course> courses = all.stream()
                .filter(member -> !member.archived())
                .map(this::course)
                .toList();
        pages.render(
                context,
                "course/home",
                "Your courses",
                new Home(
                        viewer,
                        courses,
                        all.stream().filter(Membership::archived).toList(),
                        courses.stream()
                                .flatMap(CourseRoutes::due)
                                .sorted(comparing(Due::isHandedIn).thenComparing(Due::due))
                                .toList()));
    }

    private static Stream<Due> due(Course course) {
        return course.grades().stream()
                .filter(grade -> !course.member().isStaff()
                        && !grade.work().isExcused()
                        && !isFinished(grade)
                        && !grade.work().deadline().isClosedAt(course.now()))
                .flatMap(grade -> Stream.ofNullable(grade.work().deadline().due())
                        .map(due -> new Due(course.member(), grade, due, course.now())));
    }

    /** Tells whether nothing that the student knows of is left to gain or to send. No upload wins a late penalty back. */
    private static boolean isFinished(Grade grade) {
        if (grade.work().override() != null) {
            return grade.points()
                    .filter(points -> points.doubleValue() >= grade.outOf())
                    .isPresent();
        }
        ScoredUpload counted = grade.counted();
        return counted != null
                && counted.points().doubleValue() >= grade.work().outOf()
                && grade.parts().stream()
                        .allMatch(part -> part.score()
                                .filter(score ->
                                        score.doubleValue() < part.rubric().outOf())
                                .isEmpty())
                && grade.courseAssignment().handMarking().files().stream()
                        .allMatch(name -> grade.file(name).isPresent());
    }

    private Overview overview(Membership member) {
        return member.isInstructor()
                ? new Overview(
                        course(member),
                        PublicationEntry.unfinished(database.reads(), member, database.now()),
                        CourseAssignments.removed(database.reads(), member.course()))
                : new Overview(course(member), List.of(), List.of());
    }

    private Course course(Membership member) {
        Instant now = database.now();
        Transcript own = GradeInputs.own(database.reads(), member, now);
        return new Course(
                member,
                own.grades().stream()
                        .filter(grade ->
                                member.isStaff() || grade.courseAssignment().isReleasedAt(now))
                        .toList(),
                own.lateDaysLeft(),
                now,
                Unread.of(database, member));
    }

    private void assignment(Context context) throws IOException {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        KeyedAssignment published = courseAssignments.published(courseAssignment);
        anticipation.accept(published);
        String html = Markdown.of(published, courseAssignment.path()).html();
        RequestMemory.hold(context, PAGE_GROWTH * (html.length() + Sources.size(published.assignmentPackage())));
        Unread unread = Unread.reading(database, member, notice -> notice.isOnGrade(courseAssignment.id()));
        Transcript own = GradeInputs.own(database.reads(), member, database.now());
        Grade grade = own.on(courseAssignment.id());
        pages.render(
                context,
                "course/assignment",
                courseAssignment.title(),
                new Handout(
                        member,
                        grade,
                        own.uploadPreview(courseAssignment.id(), database.now()),
                        FileList.of(database.reads(), grade),
                        new People(database.reads(), member.course())
                                .among(grade.work().team()),
                        JoinRequest.countTo(
                                database.reads(), courseAssignment, grade.work().team()),
                        html,
                        published.assignmentPackage().namedClasses(),
                        Starter.name(published.assignmentPackage()),
                        Sources.reachedFrom(published.assignmentPackage()),
                        Leaderboard.suits(published),
                        unread));
    }
}
