package org.pathmark.web.api;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.People;
import org.pathmark.db.Database;
import org.pathmark.db.Rules;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.page.Requested;

/** Courses, assignments, people and grades as JSON. Each list is read as its page reads it. */
public record ListRoutes(
        Database database, Memberships memberships, CourseAssignments courseAssignments, Gradebooks books) {
    /** One of the caller's courses. */
    public record CourseEntry(String id, String title, String zone, String role, boolean archived) {}

    /** An assignment. Its rules have the names and forms that set them. */
    public record AssignmentEntry(
            String id,
            String title,
            int version,
            double maxScore,
            Map<String, Double> manual,
            List<String> files,
            boolean marksReleased,
            String release,
            String due,
            String close,
            double penalty,
            @Nullable Integer lateDays,
            @Nullable Integer attempts,
            @Nullable Integer attemptsPerDay,
            String counting,
            int groupSize) {}

    /** Someone in a course. */
    public record PersonEntry(
            long id,
            String login,
            String name,
            String role,
            String section,
            String email,
            String studentId,
            boolean dropped) {}

    /** One student's grade, and the upload that counts. */
    public record GradeEntry(
            long person,
            String login,
            @Nullable BigDecimal grade,
            boolean excused,
            boolean overridden,
            boolean unmarked,
            @Nullable Long submission,
            int daysLate,
            List<Long> submissions) {}

    public void addTo(RoutesConfig routes) {
        routes.get(
                "/api/courses",
                context -> context.json(memberships.of(Caller.viewer(context)).stream()
                        .map(member -> new CourseEntry(
                                member.course(),
                                member.title(),
                                member.zone().getId(),
                                word(member.role()),
                                member.archived()))
                        .toList()),
                Access.SIGNED_IN);
        routes.get("/api/courses/{course}/assignments", this::assignments, Access.MEMBER);
        routes.get("/api/courses/{course}/people", this::people, Access.STAFF);
        routes.get("/api" + Requested.ASSIGNMENT + "/grades", this::grades, Access.STAFF);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private void assignments(Context context) {
        Membership member = Caller.membership(context);
        context.json(CourseAssignments.all(database.reads(), member.course()).stream()
                .filter(courseAssignment -> member.isStaff() || courseAssignment.isReleasedAt(database.now()))
                .map(courseAssignment -> {
                    Rules rules = courseAssignment.rules();
                    return new AssignmentEntry(
                            courseAssignment.id(),
                            courseAssignment.title(),
                            courseAssignment.current().number(),
                            courseAssignment.maxScore(),
                            courseAssignment.handMarking().rubrics().stream()
                                    .collect(ImmutableMap.toImmutableMap(Rubric::part, Rubric::outOf)),
                            courseAssignment.handMarking().files(),
                            courseAssignment.handMarking().released(),
                            member.field(rules.release()),
                            member.field(rules.due()),
                            member.field(rules.close()),
                            rules.penaltyPercent(),
                            rules.mostLateDays(),
                            rules.attempts(),
                            rules.attemptsPerDay(),
                            word(rules.counting()),
                            rules.groupSize());
                })
                .toList());
    }

    private void people(Context context) {
        context.json(new People(database.reads(), Caller.membership(context).course())
                .all().stream()
                        .map(person -> new PersonEntry(
                                person.id(),
                                person.login(),
                                person.name(),
                                word(person.place().role()),
                                person.place().section(),
                                person.place().email(),
                                person.place().studentId(),
                                person.place().dropped()))
                        .toList());
    }

    private void grades(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        context.json(books.read(Caller.membership(context)).rows().stream()
                .map(row -> {
                    Grade grade = row.on(courseAssignment);
                    ScoredUpload counted = grade.counted();
                    return new GradeEntry(
                            row.person().id(),
                            row.person().login(),
                            grade.points().orElse(null),
                            grade.work().isExcused(),
                            grade.work().override() != null,
                            grade.isUnmarked(),
                            counted == null ? null : counted.upload().id(),
                            counted == null ? 0 : counted.lateness().daysLate(),
                            Lists.transform(grade.work().uploads(), SubmissionSummary::id));
                })
                .toList());
    }
}
