package org.pathmark.web.policy;

import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.Optional;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.group.GroupChanges;
import org.pathmark.course.group.GroupChoices;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** A student's page for forming a group, and leaving one. */
public record OwnGroupRoutes(Pages pages, Database database, CourseAssignments courseAssignments) {
    private static final String PATH = Requested.ASSIGNMENT + "/group";

    private enum Step {
        CODE,
        ASK,
        WITHDRAW,
        ACCEPT,
        DECLINE,
        LEAVE
    }

    /** The page. */
    public record View(Membership member, CourseAssignment courseAssignment, GroupChoices choices) {}

    /** What a student is told before they ask to join by a code. */
    public record Question(CourseAssignment courseAssignment, GroupChoices.Joining joining, String code) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.MEMBER);
        routes.post(PATH, this::take, Access.MEMBER);
        routes.post(PATH + "/preview", this::check, Access.MEMBER);
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        if (member.isStaff()) {
            Pages.go(context, courseAssignment.path() + "/groups");
        } else {
            pages.render(
                    context,
                    "policy/group",
                    courseAssignment.title() + ": your group",
                    new View(member, courseAssignment, choices(member, courseAssignment)));
        }
    }

    private GroupChoices choices(Membership member, CourseAssignment courseAssignment) {
        return new GroupChoices(
                database.reads(), courseAssignment, member.viewer().id(), database.now());
    }

    private void take(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Form form = new Form(context);
        Step step = form.choice("step", "The step", Step.class);
        if (member.isStaff()) {
            throw new ForbiddenResponse("Only students form their own groups.");
        }
        String done = database.editAndGet(member.course(), member.viewer().id(), edit -> {
            GroupChanges changes = new GroupChanges(edit, CourseAssignments.in(edit, courseAssignment.id()));
            return switch (step) {
                case CODE -> changes.makeCode();
                case ASK -> changes.ask(code(form));
                case WITHDRAW -> changes.withdraw();
                case ACCEPT -> changes.accept(request(form));
                case DECLINE -> changes.decline(request(form));
                case LEAVE -> changes.leave();
            };
        });
        Pages.go(context, courseAssignment.path() + "/group", done);
    }

    /** Shows whom a code stands for and what joining them means, and changes nothing. */
    private void check(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        String code = code(new Form(context));
        pages.dialog(
                context,
                "policy/joining",
                "Join a group",
                new Question(
                        courseAssignment,
                        choices(Caller.membership(context), courseAssignment).withCode(code),
                        code));
    }

    private static String code(Form form) {
        return form.text("code", "The code", Form.LINE);
    }

    private static long request(Form form) {
        return Optional.ofNullable(Longs.tryParse(form.text("request", "The request's number", Form.LINE)))
                .orElseThrow(() -> new BadRequestResponse("The request's number must be a whole number."));
    }
}
