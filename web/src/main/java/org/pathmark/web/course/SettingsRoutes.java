package org.pathmark.web.course;

import static org.pathmark.db.generated.Tables.COURSE;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Secrets;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Memberships;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RepeatedForms;
import org.pathmark.web.preview.Confirmations;

/** A course's own settings, and its join code. */
public record SettingsRoutes(Pages pages, ServerAddress site, Database database, StaffChanges changes) {
    private static final String PATH = "/courses/{course}/settings";
    private static final int CODE_LENGTH = 10;

    /** The settings page. The code is null while joining is off. */
    public record View(Membership member, @Nullable String code, String address) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.INSTRUCTOR);
        routes.post(PATH, this::set, Access.INSTRUCTOR);
        routes.post(PATH + "/join-code", this::setJoinCode, Access.INSTRUCTOR);
        routes.post(PATH + "/archive", this::archive, Access.INSTRUCTOR);
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        String code = database.reads()
                .fetchSingle(COURSE, COURSE.ID.eq(member.course()))
                .getJoinCode();
        pages.render(context, "course/settings", "Course settings", new View(member, code, site.address(context)));
    }

    private void set(Context context) {
        Form form = new Form(context);
        Courses.Settings settings = new CourseForm(form).settings();
        changes.make(Caller.membership(context), Confirmations.consent(context), "Course settings", edit -> {
            Courses.Settings stored =
                    new Memberships(edit.sql()).ofTheServer(edit.course()).settings();
            form.requireCurrent("these settings", stored, stored.equals(settings));
            new Courses(edit).set(settings);
        });
        Pages.go(context, context.path(), "Saved.");
    }

    private void setJoinCode(Context context) {
        Membership member = Caller.membership(context);
        String code = new Form(context).isTicked("off") ? null : Secrets.random(CODE_LENGTH);
        member.edit(database, edit -> {
            if (RepeatedForms.isFirst(context, edit.sql())) {
                new Courses(edit).setJoinCode(code);
            }
        });
        Pages.go(context, member.path() + "/settings", "Saved.");
    }

    private void archive(Context context) {
        boolean archived = new Form(context).yesOrNo("archived");
        Caller.membership(context).edit(database, edit -> new Courses(edit).setArchived(archived));
        Pages.go(context, Caller.membership(context).path() + "/settings", "Saved.");
    }
}
