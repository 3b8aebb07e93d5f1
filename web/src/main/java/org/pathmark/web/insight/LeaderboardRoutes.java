package org.pathmark.web.insight;

import static org.pathmark.db.generated.Tables.ENROLLMENT;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.grading.Metrics;
import org.pathmark.report.Metric;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** An assignment's leaderboard, and choosing to be on it. */
public record LeaderboardRoutes(Pages pages, Database database, CourseAssignments courseAssignments) {
    private static final String PATH = Requested.ASSIGNMENT + "/leaderboard";
    private static final int LONGEST_NICKNAME = 30;

    /**
     * The page.
     *
     * @param people empty for a student
     * @param nickname the viewer's, and null unless they take part
     */
    public record View(
            Membership member,
            CourseAssignment courseAssignment,
            Set<Metric> measured,
            Leaderboard board,
            Map<Long, Person> people,
            @Nullable String nickname) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.MEMBER);
        routes.post(
                PATH,
                context -> rename(context, Caller.membership(context).viewer().id()),
                Access.MEMBER);
        routes.post(PATH + "/{person}", context -> rename(context, Form.id(context, "person")), Access.STAFF);
    }

    private void show(Context context) throws IOException {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        String nickname = database.reads()
                .fetchSingle(
                        ENROLLMENT,
                        ENROLLMENT.COURSE_ID.eq(member.course()),
                        ENROLLMENT.ACCOUNT_ID.eq(member.viewer().id()))
                .getNickname();
        pages.render(
                context,
                "insight/leaderboard",
                courseAssignment.title() + ": leaderboard",
                new View(
                        member,
                        courseAssignment,
                        Metrics.measuredBy(
                                courseAssignments.published(courseAssignment).key()),
                        Leaderboard.read(database.reads(), courseAssignment),
                        member.isStaff() ? new People(database.reads(), member.course()).byId() : Map.of(),
                        nickname));
    }

    /** Staff can take a nickname off, but only its owner can put one on. */
    private void rename(Context context, long account) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        String nickname = account == member.viewer().id()
                ? new Form(context)
                        .optionalText("nickname", "The nickname", LONGEST_NICKNAME)
                        .replaceAll("[\\s\\p{C}]+", " ")
                        .strip()
                : "";
        member.edit(database, edit -> {
            if (edit.sql()
                    .fetchExists(
                            ENROLLMENT,
                            ENROLLMENT.COURSE_ID.eq(member.course()),
                            ENROLLMENT.NICKNAME.equalIgnoreCase(nickname),
                            ENROLLMENT.ACCOUNT_ID.ne(account))) {
                throw new ConflictResponse("Someone in this course has that nickname.");
            }
            new Courses(edit).setNickname(account, nickname.isEmpty() ? null : nickname);
        });
        Pages.go(
                context,
                courseAssignment.path() + "/leaderboard",
                nickname.isEmpty()
                        ? "Taken off this course's leaderboards."
                        : "You are on this course's leaderboards.");
    }
}
