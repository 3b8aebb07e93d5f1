package org.pathmark.web.roster;

import static org.pathmark.db.generated.Tables.ACCOUNT;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.db.Role;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.Identity;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Logins;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.mail.Mail;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.ListQuery;
import org.pathmark.web.page.Pages;
import org.pathmark.web.preview.Confirmations;

/** The list of a course's people, and adding to it. */
public record RosterRoutes(Pages pages, ServerAddress site, Database database, StaffChanges changes, Mail mail) {
    private static final String PATH = "/courses/{course}/people";

    /** One page of the list. The mailed links are for an instructor, while mail is on. */
    public record View(
            Membership member,
            ListQuery.Window window,
            List<Person> people,
            List<String> sections,
            long invited,
            @Nullable MailedLinks links) {}

    /**
     * What a file holds, and what importing it would do.
     *
     * @param chosen whether the instructor is choosing columns
     * @param plan null until the columns will do
     */
    public record FileView(
            RosterFile file, boolean chosen, @Nullable RosterPlan plan) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::list, Access.STAFF);
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.post(root + PATH, this::add, Access.INSTRUCTOR);
            routes.post(root + "/courses/{course}/roster/preview", this::preview, Access.INSTRUCTOR);
            routes.post(root + "/courses/{course}/roster", this::importFile, Access.INSTRUCTOR);
        }
        routes.post("/courses/{course}/invitations", this::invite, Access.INSTRUCTOR);
    }

    private void list(Context context) {
        Membership member = Caller.membership(context);
        ListQuery query = ListQuery.of(context);
        List<Person> all = new People(database.reads(), member.course()).all();
        Predicate<Person> shown = switch (query.get("show")) {
            case "staff" -> person -> person.place().role().isStaff();
            case "dropped" -> person -> person.place().dropped();
            case "invited" -> Person::invited;
            default -> person -> true;
        };
        List<Person> found = all.stream()
                .filter(shown)
                .filter(person -> query.includes(person))
                .toList();
        ListQuery.Window window = query.window(found.size());
        pages.render(
                context,
                "roster/people",
                "People",
                new View(
                        member,
                        window,
                        window.of(found),
                        People.sections(all),
                        all.stream()
                                .filter(person ->
                                        person.invited() && !person.place().dropped())
                                .count(),
                        mail.isOn() && member.isInstructor()
                                ? MailedLinks.of(database.reads(), member, all, database.now())
                                : null));
    }

    private void invite(Context context) {
        Membership member = Caller.membership(context);
        if (mail.isOn()) {
            int sent = database.editAndGet(
                    member.course(), member.viewer().id(), edit -> MailedLinks.inviteAll(edit, member));
            Pages.go(context, member.path() + "/people", "Sending " + Words.count(sent, "invitation") + ".");
        } else {
            new Invitations(database, site).send(context, member.course());
        }
    }

    private void add(Context context) {
        Membership member = Caller.membership(context);
        Form form = new Form(context);
        String login = Logins.require(form.text("login", "The login", Form.LINE));
        RosterPlan.Entry entry = new RosterPlan.Entry(
                "Nobody was added",
                new Identity(form.text("name", "The name", Form.LINE), login, "", "", "", ""),
                form.optionalText("section", "The section", Form.LINE),
                form.choice("role", "The role", Role.class).name());
        member.edit(database, edit -> {
            RosterPlan plan = RosterPlan.of(edit.sql(), member, List.of(entry));
            if (!plan.skipped().isEmpty()) {
                throw new ConflictResponse(plan.skipped().get(0));
            } else if (plan.changes().isEmpty() || plan.changes().get(0).before() != null) {
                throw new ConflictResponse(login + " is on the roster already. Make changes on their own page.");
            }
            plan.carryOut(edit, false);
        });
        Pages.go(
                context,
                member.path() + "/people/"
                        + database.reads()
                                .fetchSingle(ACCOUNT, ACCOUNT.LOGIN.eq(login))
                                .getId(),
                "Added.");
    }

    private void preview(Context context) throws IOException {
        Membership member = Caller.membership(context);
        RosterFile file = RosterFile.of(context);
        if (ServerAddress.isApi(context)) {
            context.json(RosterAnswer.of(file, RosterPlan.of(database.reads(), member, file.people())));
            return;
        }
        pages.fragment(
                context,
                "roster/file",
                new FileView(
                        file,
                        context.formParamMap().keySet().stream().anyMatch(name -> name.startsWith(RosterFile.COLUMN)),
                        file.problem().isPresent() ? null : RosterPlan.of(database.reads(), member, file.people())));
    }

    private void importFile(Context context) throws IOException {
        Membership member = Caller.membership(context);
        RosterFile file = RosterFile.of(context);
        ClassList list = file.people();
        boolean drop = new Form(context).isTicked("drop");
        List<RosterPlan> carriedOut = new ArrayList<>();
        changes.make(Caller.membership(context), Confirmations.consent(context), "Roster", edit -> {
            RosterPlan plan = RosterPlan.of(edit.sql(), member, list);
            String previewed = context.formParam("digest");
            if (!plan.digest().equals(previewed) && !(previewed == null && ServerAddress.isApi(context))) {
                throw new ConflictResponse(
                        "The file or the roster has changed since the preview, so nothing was imported. Choose the file again.");
            }
            plan.carryOut(edit, drop);
            carriedOut.add(plan);
        });
        RosterPlan done = carriedOut.get(0);
        if (ServerAddress.isApi(context)) {
            context.json(RosterAnswer.of(file, done));
            return;
        }
        Pages.go(
                context,
                member.path() + "/people",
                "Added or changed " + done.changes().size() + ", and dropped "
                        + (drop ? done.absent().size() : 0) + ".");
    }
}
