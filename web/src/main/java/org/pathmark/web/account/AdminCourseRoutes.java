package org.pathmark.web.account;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.COURSE;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.people.Viewer;
import org.pathmark.db.Accounts;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.db.generated.tables.records.CourseRecord;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Links;
import org.pathmark.web.access.Logins;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.course.CourseForm;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** What an administrator does to a course: makes it, says who its instructors are, and archives it. */
public record AdminCourseRoutes(Pages pages, ServerAddress site, Database database) {
    private static final String COURSES = "/admin/courses";
    private static final String PATH = COURSES + "/{course}";

    /** One course's page. */
    public record View(CourseRecord course, List<Person> instructors) {}

    public void addTo(RoutesConfig routes) {
        routes.post(COURSES, this::create, Access.ADMIN);
        routes.get(PATH, this::show, Access.ADMIN);
        routes.post(PATH + "/instructors", this::add, Access.ADMIN);
        routes.post(PATH + "/instructors/{person}/remove", this::remove, Access.ADMIN);
        routes.post(PATH + "/archive", this::archive, Access.ADMIN);
    }

    private CourseRecord course(Context context) {
        return database.reads()
                .fetchOptional(COURSE, COURSE.ID.eq(context.pathParam("course")))
                .orElseThrow(() -> new NotFoundResponse("There is no such course."));
    }

    private static List<Person> instructors(DSLContext sql, String course) {
        return new People(sql, course)
                .all().stream()
                        .filter(person -> person.place().isActive(Role.INSTRUCTOR))
                        .toList();
    }

    private void show(Context context) {
        CourseRecord course = course(context);
        pages.render(
                context,
                "account/course",
                course.getTitle(),
                new View(course, instructors(database.reads(), course.getId())));
    }

    private void create(Context context) {
        Form form = new Form(context);
        Viewer viewer = Caller.viewer(context);
        String typed = form.optionalText("login", "The instructor's login", Form.LINE);
        String login = typed.isEmpty() ? viewer.login() : Logins.require(typed);
        CourseForm course = new CourseForm(form);
        Optional<String> invitation = database.write(
                sql -> appoint(course.create(sql, course.settings(), viewer, database.now()), login, form));
        finish(
                context,
                login,
                invitation,
                login.equals(viewer.login()) ? "/courses/" + course.id() : "/admin",
                "The course is made.");
    }

    private void add(Context context) {
        String course = course(context).getId();
        Form form = new Form(context);
        String login = Logins.require(form.text("login", "The login", Form.LINE));
        Optional<String> invitation =
                database.editAndGet(course, Caller.viewer(context).id(), edit -> appoint(edit, login, form));
        finish(context, login, invitation, COURSES + "/" + course, login + " is an instructor.");
    }

    /** Makes someone an instructor, and returns the path of an invitation if they cannot sign in yet. */
    private static Optional<String> appoint(Edit edit, String login, Form form) {
        DSLContext sql = edit.sql();
        String name = form.optionalText("name", "The instructor's name", Form.LINE);
        new Accounts(sql).findOrCreate(login, name.isEmpty() ? login : name, edit.course());
        AccountRecord account = AdminRoutes.vouchedFor(sql, login);
        Enrollment place = new People(sql, edit.course())
                .among(List.of(account.getId())).stream()
                        .map(Person::place)
                        .findFirst()
                        .orElse(Enrollment.of(Role.TA, account.getName()));
        if (place.isActive(Role.STUDENT)) {
            throw new ConflictResponse(login + " is a student of this course, so nothing was changed."
                    + " If that is who you mean, one of its instructors can change their role.");
        } else if (!place.isActive(Role.INSTRUCTOR)) {
            place.withRole(Role.INSTRUCTOR).withDropped(false).store(edit, account.getId());
            log(edit, account.getId(), "Made an instructor of " + edit.course());
        }
        return sql.fetchExists(ACCOUNT, ACCOUNT.ID.eq(account.getId()), Accounts.IN_USE)
                ? Optional.empty()
                : Optional.of(new Links(sql, edit.now()).issue(account, edit.actor()));
    }

    private void finish(Context context, String login, Optional<String> invitation, String page, String notice) {
        invitation.ifPresentOrElse(
                path -> pages.reveal(context, Pages.Reveal.link(login, site.address(context) + path, page)),
                () -> Pages.go(context, page, notice));
    }

    private void remove(Context context) {
        String course = course(context).getId();
        Person person = new People(database.reads(), course).require(Form.id(context, "person"));
        database.edit(course, Caller.viewer(context).id(), edit -> {
            List<Person> instructors = instructors(edit.sql(), course);
            instructors.stream()
                    .filter(each -> each.id() == person.id())
                    .findFirst()
                    .ifPresent(leaving -> {
                        if (instructors.size() == 1) {
                            throw new ConflictResponse("A course needs an instructor. Add the right one first.");
                        }
                        drop(edit, leaving);
                    });
        });
        Pages.go(context, COURSES + "/" + course, person.login() + " is no longer an instructor.");
    }

    /** The invitation to a mistyped login has gone to someone whose account that is not. */
    private static void drop(Edit edit, Person instructor) {
        instructor.place().withDropped(true).store(edit, instructor.id());
        log(edit, instructor.id(), "No longer an instructor of " + edit.course());
        if (instructor.invited()) {
            new Tokens(edit.sql()).revokeLinks(instructor.id(), edit.actor());
        }
    }

    private static void log(Edit edit, long subject, String what) {
        new Accounts(edit.sql()).log(edit.actor(), subject, edit.now(), what);
    }

    private void archive(Context context) {
        String course = course(context).getId();
        boolean archived = new Form(context).yesOrNo("archived");
        database.edit(course, Caller.viewer(context).id(), edit -> new Courses(edit).setArchived(archived));
        Pages.go(context, COURSES + "/" + course, archived ? "The course is archived." : "The course is back.");
    }
}
