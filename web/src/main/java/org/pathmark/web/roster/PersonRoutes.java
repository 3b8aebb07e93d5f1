package org.pathmark.web.roster;

import static org.pathmark.db.generated.Tables.ACCOUNT;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.Transcript;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.people.UniqueId;
import org.pathmark.db.Database;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Links;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.mail.Mail;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RepeatedForms;
import org.pathmark.web.preview.Confirmations;

/** One person's page, for staff. */
public record PersonRoutes(Pages pages, ServerAddress site, Database database, StaffChanges changes, Mail mail) {
    private static final String PATH = "/courses/{course}/people/{person}";

    /** The page. */
    public record View(
            Membership member, Person person, Transcript transcript, List<String> duplicateIds, boolean mail) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH, this::change, Access.INSTRUCTOR);
        routes.post(
                PATH + "/link",
                context -> {
                    if (mail.isOn()) {
                        mailLink(context);
                    } else {
                        link(context);
                    }
                },
                Access.INSTRUCTOR);
    }

    private Person person(Context context) {
        return new People(database.reads(), Caller.membership(context).course()).require(Form.id(context, "person"));
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        Person person = person(context);
        pages.render(
                context,
                "roster/person",
                person.name(),
                new View(
                        member,
                        person,
                        GradeInputs.of(database.reads(), member, person.id()).transcript(person.id()),
                        UniqueId.duplicates(person, new People(database.reads(), member.course()).all()),
                        mail.isOn()));
    }

    private void change(Context context) {
        Membership member = Caller.membership(context);
        Person person = person(context);
        Form form = new Form(context);
        Enrollment place = new Enrollment(
                form.choice("role", "The role", Role.class),
                form.text("name", "The name", Form.LINE),
                form.optionalText("section", "The section", Form.LINE),
                form.optionalText("email", "The email", Form.LINE),
                form.optionalText("studentId", "The student id", Form.LINE),
                form.optionalText("canvasId", "The Canvas id", Form.LINE),
                form.isTicked("dropped"));
        changes.make(Caller.membership(context), Confirmations.consent(context), "Enrolment", edit -> {
            Enrollment stored =
                    new People(edit.sql(), member.course()).require(person.id()).place();
            form.requireCurrent("these details", stored, stored.equals(place));
            String refusal = UniqueId.refusals(
                            new People(edit.sql(), member.course()).all(), Map.of(person.login(), place))
                    .get(person.login());
            if (refusal != null) {
                throw new ConflictResponse("Nothing was saved: " + refusal + ". Take it off their page first.");
            }
            place.store(edit, person.id());
            if (!new People(edit.sql(), member.course())
                    .require(member.viewer().id())
                    .place()
                    .isActive(Role.INSTRUCTOR)) {
                throw new ConflictResponse("Only another instructor can drop you or change your role.");
            }
        });
        Pages.go(context, context.path(), "Saved.");
    }

    private void mailLink(Context context) {
        Membership member = Caller.membership(context);
        Person person = person(context);
        member.edit(database, edit -> {
            if (RepeatedForms.isFirst(context, edit.sql())) {
                MailedLinks.send(edit, person.id());
            }
        });
        Pages.go(context, member.path() + "/people/" + person.id(), "A link is on its way to " + person.name() + ".");
    }

    private void link(Context context) {
        Membership member = Caller.membership(context);
        Person person = person(context);
        long issuer = member.viewer().id();
        String path = database.editAndGet(member.course(), issuer, edit -> {
            RepeatedForms.requireFirst(context, edit.sql(), "link");
            AccountRecord account = edit.sql()
                    .fetchOptional(ACCOUNT, ACCOUNT.ID.eq(person.id()), Links.within(issuer))
                    .orElseThrow(
                            () -> new ConflictResponse(
                                    "This account is an instructor's, or opens more than your own courses, so its link must come from an administrator."));
            edit.log(null, person.id(), "Made a link that sets the password");
            return new Links(edit.sql(), edit.now()).issue(account, issuer);
        });
        pages.reveal(
                context,
                Pages.Reveal.link(
                        person.login(), site.address(context) + path, member.path() + "/people/" + person.id()));
    }
}
