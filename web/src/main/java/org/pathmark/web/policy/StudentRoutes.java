package org.pathmark.web.policy;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.Deadline;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.HiddenCaseVisibility;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.submission.FileList;
import org.pathmark.db.Database;
import org.pathmark.db.Extension;
import org.pathmark.db.GradeOverride;
import org.pathmark.db.Policies;
import org.pathmark.db.Rules;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;

/** One student on one assignment: how their grade came about, their extension, and any override. */
public record StudentRoutes(Pages pages, Database database, CourseAssignments courseAssignments, StaffChanges changes) {
    private static final String PATH = Requested.ASSIGNMENT + "/students/{person}";
    private static final int LONGEST_REASON = 1000;

    /** The page. {@code stillHidden} says whether students have yet to see the hidden cases. */
    public record View(
            Membership member,
            Person person,
            Grade grade,
            FileList files,
            Extension extension,
            List<Person> team,
            boolean stillHidden) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.post(root + PATH + "/extension", this::extend, Access.INSTRUCTOR);
            routes.post(root + PATH + "/override", this::setOverride, Access.INSTRUCTOR);
        }
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        People people = new People(database.reads(), member.course());
        Person person = people.require(Form.id(context, "person"));
        GradeInputs inputs = GradeInputs.of(database.reads(), member, person.id());
        Grade grade = inputs.transcript(person.id()).on(courseAssignment.id());
        pages.render(
                context,
                "policy/student",
                person.name() + ": " + courseAssignment.title(),
                new View(
                        member,
                        person,
                        grade,
                        FileList.of(database.reads(), grade),
                        inputs.extension(person.id(), courseAssignment.id()),
                        people.among(grade.work().team()),
                        new HiddenCaseVisibility(database.reads(), member, database.now()).covers(courseAssignment)));
    }

    private void extend(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        long student = student(context);
        Preview done = changes.make(member, Confirmations.consent(context), "Extension", edit -> {
            Policies policies = new Policies(edit, courseAssignment.id());
            Extension old = policies.extension(student);
            Extension extension = read(
                    context,
                    old,
                    CourseAssignments.in(edit, courseAssignment.id()).rules());
            new Form(context).requireCurrent("this extension", List.of(old, member.zone()), old.equals(extension));
            policies.extend(student, extension);
        });
        Confirmations.finish(context, done, courseAssignment.path() + "/students/" + student);
    }

    private static Extension read(Context context, Extension old, Rules rules) {
        Membership member = Caller.membership(context);
        Form form = Form.over(
                context,
                Map.of(
                        "due",
                        member.field(old.due()),
                        "close",
                        member.field(old.close()),
                        "attempts",
                        "" + old.attempts()));
        ZoneId zone = member.zone();
        Extension extension = new Extension(
                form.time("due", "The due time", zone),
                form.time("close", "The closing time", zone),
                requireNonNullElse(
                        form.whole("attempts", "The number of extra attempts", 0, RulesRoutes.MOST_ATTEMPTS), 0));
        Deadline usual = Deadline.of(rules, List.of(), zone);
        requireLater(extension.due(), usual.due(), "due time");
        requireLater(extension.close(), usual.close(), "closing time");
        if (extension.close() != null
                && extension.due() != null
                && extension.close().isBefore(extension.due())) {
            throw new BadRequestResponse("The closing time is before the due time.");
        }
        return extension;
    }

    private static void requireLater(@Nullable Instant extended, @Nullable Instant usual, String what) {
        if (extended != null && (usual == null || extended.isBefore(usual))) {
            throw new BadRequestResponse(
                    usual == null
                            ? "This assignment has no deadline to extend."
                            : "An extension cannot bring the " + what + " forward.");
        }
    }

    private void setOverride(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        long student = student(context);
        Form form = new Form(context);
        String reason = form.text("reason", "A reason", LONGEST_REASON);
        GradeOverride override = switch (form.choice("ruling", "The ruling", Choice.class)) {
            case SET -> new GradeOverride(score(form), courseAssignment.maxScore(), reason);
            case EXCUSE -> new GradeOverride(null, courseAssignment.maxScore(), reason);
            case NONE -> null;
        };
        Preview done =
                changes.make(member, Confirmations.consent(context), "Override", excess(form, override), edit -> {
                    Grade grade = GradeInputs.of(edit.sql(), member, student)
                            .transcript(student)
                            .on(courseAssignment.id());
                    form.requireCurrent(
                            "this override, or what the assignment is worth,",
                            overrideAsShown(grade),
                            Objects.equals(grade.work().override(), override));
                    if (!Objects.equals(grade.work().override(), override)) {
                        new Policies(edit, courseAssignment.id()).setOverride(student, override);
                        edit.log(courseAssignment.id(), student, describe(override) + "; reason: " + reason);
                    }
                });
        Confirmations.finish(context, done, courseAssignment.path() + "/students/" + student);
    }

    /** Returns what the override's form rests on. */
    public static Object overrideAsShown(Grade grade) {
        return List.of(
                Optional.ofNullable(grade.work().override()),
                grade.courseAssignment().maxScore());
    }

    /** A plus that a script does not escape arrives as a space. */
    private static double score(Form form) {
        if (requireNonNullElse(form.context().formParam("score"), "").matches("[+ ]+\\S.*")) {
            throw new BadRequestResponse(
                    "An override sets the whole grade, and adds nothing to it. Write it with no plus or space in front.");
        }
        return Optional.ofNullable(form.number("score", "The grade", 0, 100_000))
                .orElseThrow(() -> new BadRequestResponse("The grade is needed."));
    }

    /** A grade above full marks is extra credit or a slip, and only its sender knows which. */
    private static Preview excess(Form form, @Nullable GradeOverride override) {
        boolean meant = form.isTicked("extraCredit");
        if (override == null || override.score() == null || override.score() <= override.outOf()) {
            return Preview.NOTHING;
        }
        String note = Show.points(override.score()) + " is more than the " + Show.points(override.outOf())
                + " that the assignment is worth.";
        if (ServerAddress.isApi(form.context()) && !meant) {
            throw new ConflictResponse(note + " Nothing was changed. If it is meant, send extraCredit=true.");
        }
        return Preview.ofNotes(List.of(note + " Is it meant as extra credit?"));
    }

    private static String describe(@Nullable GradeOverride override) {
        return override == null
                ? "Override taken back"
                : override.excuses()
                        ? "Excused"
                        : "Grade set to " + Show.points(override.score()) + " / " + Show.points(override.outOf());
    }

    private enum Choice {
        SET,
        EXCUSE,
        NONE
    }

    private long student(Context context) {
        return new People(database.reads(), Caller.membership(context).course())
                .require(Form.id(context, "person"))
                .id();
    }
}
