package org.pathmark.web.account;

import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.util.Locale;
import org.jooq.exception.IntegrityConstraintViolationException;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Passwords;
import org.pathmark.course.people.Viewer;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.generated.tables.records.EnrollmentRecord;
import org.pathmark.lms.ClassList;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Logins;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** Joining a course as a student with its code, with an account or by making one. */
public record JoinRoutes(Pages pages, Sessions sessions, Database database) {
    /** The form. A visitor who is not signed in also chooses a login. */
    public record View(String code, @Nullable Viewer viewer) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/join", context -> show(context, ""), Access.ANYONE);
        routes.get("/join/{code}", context -> show(context, context.pathParam("code")), Access.ANYONE);
        routes.post("/join", this::join, Access.ANYONE);
    }

    private void show(Context context, String code) {
        pages.render(
                context.header("Cache-Control", "no-store"),
                "account/join",
                "Join a course",
                new View(code, sessions.viewer(context).orElse(null)));
    }

    private void join(Context context) {
        Form form = new Form(context);
        String code = form.text("code", "The code", Form.LINE)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s-]", "");
        String course = database.reads()
                .fetchOptional(COURSE, COURSE.JOIN_CODE.eq(code))
                .orElseThrow(() -> new NotFoundResponse("No course has this code. Check it with your instructor."))
                .getId();
        if (database.reads().fetchExists(COURSE, COURSE.ID.eq(course), COURSE.ARCHIVED.isTrue())) {
            throw new ForbiddenResponse(
                    "This code is for a course that is archived. Ask your instructor for this term's.");
        } else if (database.reads().fetchCount(ENROLLMENT, ENROLLMENT.COURSE_ID.eq(course)) >= ClassList.MOST_PEOPLE) {
            throw new ConflictResponse(
                    "This course has reached the limit of " + Words.count(ClassList.MOST_PEOPLE, "member") + ".");
        }
        Viewer viewer = sessions.viewer(context).orElseGet(() -> matcher(context));
        database.edit(course, viewer.id(), edit -> {
            EnrollmentRecord known = edit.sql()
                    .fetchOne(ENROLLMENT, ENROLLMENT.COURSE_ID.eq(course), ENROLLMENT.ACCOUNT_ID.eq(viewer.id()));
            if (known == null) {
                Enrollment.of(Role.STUDENT, viewer.name()).store(edit, viewer.id());
            } else if (known.getDropped()) {
                throw new ForbiddenResponse(
                        "You were dropped from this course. Only its instructor can bring you back.");
            }
        });
        Pages.go(context, "/courses/" + course, "You are in this course.");
    }

    private Viewer matcher(Context context) {
        Form form = new Form(context);
        String login = Logins.require(form.text("login", "The login", Form.LINE));
        String name = form.text("name", "The name", Form.LINE);
        String hash = Passwords.chosen(context.formParam("password"));
        try {
            long account = database.write(sql -> new Accounts(sql).create(login, name, hash, true));
            sessions.start(context, account);
            return new Viewer(account, login, name, false);
        } catch (IntegrityConstraintViolationException taken) {
            throw new ConflictResponse(
                    "That login has an account. If it is yours, sign in first, or use your invitation link.");
        }
    }
}
