package org.pathmark.web.policy;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.Deadline;
import org.pathmark.course.grade.HiddenCaseVisibility;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.Policies;
import org.pathmark.db.Rules;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;

/** An assignment's times and limits, and the release of its hidden cases. */
public record RulesRoutes(Pages pages, Database database, CourseAssignments courseAssignments, StaffChanges changes) {
    private static final String PATH = Requested.ASSIGNMENT + "/rules";
    static final int MOST_ATTEMPTS = 10_000;

    /** The form. {@code last} is the deadline of whoever has the longest. */
    public record View(Membership member, CourseAssignment courseAssignment, boolean stillHidden, Deadline last) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.post(root + PATH, this::setRules, Access.INSTRUCTOR);
            routes.post(root + Requested.ASSIGNMENT + "/hidden", this::release, Access.STAFF);
        }
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        HiddenCaseVisibility visibility = new HiddenCaseVisibility(database.reads(), member, database.now());
        pages.render(
                context,
                "policy/rules",
                courseAssignment.title() + ": rules",
                new View(
                        member,
                        courseAssignment,
                        visibility.covers(courseAssignment),
                        visibility.last(courseAssignment)));
    }

    private void release(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        boolean released = new Form(context).yesOrNo("release");
        Confirmations.finish(
                context,
                changes.make(
                        Caller.membership(context),
                        Confirmations.consent(context).revealing(),
                        "Hidden cases",
                        Preview.NOTHING,
                        edit -> new Policies(edit, courseAssignment.id()).releaseHidden(released)),
                courseAssignment.path() + "/rules");
    }

    private void setRules(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Preview done = changes.make(Caller.membership(context), Confirmations.consent(context), "Rules", edit -> {
            Rules stored = CourseAssignments.in(edit, courseAssignment.id()).rules();
            Form form = Form.over(context, fields(member, stored));
            Rules rules = read(form, member.zone());
            form.requireCurrent("the rules", List.of(stored, member.zone()), stored.equals(rules));
            new Policies(edit, courseAssignment.id()).setRules(rules);
        });
        Confirmations.finish(context, done, courseAssignment.path() + "/rules");
    }

    private static Rules read(Form form, ZoneId zone) {
        Rules rules = new Rules(
                form.time("release", "The release time", zone),
                form.time("due", "The due time", zone),
                form.time("close", "The closing time", zone),
                requireNonNullElse(form.number("penalty", "The penalty", 0, 100), 0.0),
                form.whole("lateDays", "The number of late days", 0, 365),
                form.whole("attempts", "The number of attempts", 1, MOST_ATTEMPTS),
                form.whole("attemptsPerDay", "The number of attempts a day", 1, MOST_ATTEMPTS),
                form.choice("counting", "What counts", Rules.Counting.class),
                requireNonNullElse(form.whole("groupSize", "The size of a group", 1, GroupRoutes.LARGEST_GROUP), 1));
        if (!rules.isInOrder()) {
            throw new BadRequestResponse("The release, due and closing times must come in that order.");
        }
        return rules;
    }

    private static Map<String, String> fields(Membership member, Rules rules) {
        return Map.of(
                "release",
                member.field(rules.release()),
                "due",
                member.field(rules.due()),
                "close",
                member.field(rules.close()),
                "penalty",
                Show.points(rules.penaltyPercent()),
                "lateDays",
                Show.points(rules.mostLateDays()),
                "attempts",
                Show.points(rules.attempts()),
                "attemptsPerDay",
                Show.points(rules.attemptsPerDay()),
                "counting",
                rules.counting().name(),
                "groupSize",
                Show.points(rules.groupSize()));
    }
}
