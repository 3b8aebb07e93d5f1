package org.pathmark.web.account;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.COURSE;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import org.jooq.DSLContext;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.db.generated.tables.records.CourseRecord;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Links;
import org.pathmark.web.access.Logins;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.audit.AuditLog;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RepeatedForms;
import org.pathmark.web.roster.Invitations;

/** What an administrator does: makes links and other administrators. That role gives no place in any course. */
public record AdminRoutes(Pages pages, ServerAddress site, Database database) {
    /** The administrator's page. */
    public record View(List<CourseRecord> courses, List<AccountRecord> admins, List<AuditLog.Line> log) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/admin", this::show, Access.ADMIN);

        routes.post("/admin/invitations", this::invite, Access.ADMIN);
        routes.post("/admin/links", this::link, Access.ADMIN);
        routes.post("/admin/admins", this::setAdmin, Access.ADMIN);
    }

    private void show(Context context) {
        DSLContext sql = database.reads();
        pages.render(
                context,
                "account/admin",
                "Administration",
                new View(
                        sql.selectFrom(COURSE)
                                .orderBy(COURSE.ARCHIVED, COURSE.TITLE)
                                .fetch(),
                        sql.fetch(ACCOUNT, ACCOUNT.ADMIN.isTrue()),
                        new AuditLog(sql, null).read().lines()));
    }

    private void invite(Context context) {
        String course = new Form(context).text("course", "The course", Form.LINE);
        if (!database.reads().fetchExists(COURSE, COURSE.ID.eq(course))) {
            throw new NotFoundResponse("There is no such course.");
        }
        new Invitations(database, site).send(context, course);
    }

    private void link(Context context) {
        String login = Logins.require(new Form(context).text("login", "The login", Form.LINE));
        long issuer = Caller.viewer(context).id();
        reveal(context, login, database.write(sql -> {
            RepeatedForms.requireFirst(context, sql, "link");
            AccountRecord account = account(sql, login);
            new Accounts(sql).log(issuer, account.getId(), database.now(), "Made a link that sets the password");
            return new Links(sql, database.now()).issue(account, issuer);
        }));
    }

    private void reveal(Context context, String login, String path) {
        pages.reveal(context, Pages.Reveal.link(login, site.address(context) + path, "/admin"));
    }

    private void setAdmin(Context context) {
        Form form = new Form(context);
        String login = Logins.require(form.text("login", "The login", Form.LINE));
        boolean admin = !form.isTicked("remove");
        if (login.equals(Caller.viewer(context).login())) {
            throw new ConflictResponse("Only another administrator can change your own role.");
        }
        database.write(sql -> new Accounts(sql)
                .setAdmin(
                        vouchedFor(sql, login).getId(),
                        admin,
                        Caller.viewer(context).id(),
                        database.now()));
        Pages.go(context, "/admin", login + (admin ? " is an administrator." : " is no longer an administrator."));
    }

    private static AccountRecord account(DSLContext sql, String login) {
        return sql.fetchOptional(ACCOUNT, ACCOUNT.LOGIN.eq(login))
                .orElseThrow(() -> new NotFoundResponse("No account has the login " + login + "."));
    }

    static AccountRecord vouchedFor(DSLContext sql, String login) {
        AccountRecord account = account(sql, login);
        if (account.getSelfMade()) {
            throw new ConflictResponse(
                    "Someone made the account " + account.getLogin()
                            + " with a join code, so nothing shows whose it is. Have its rightful owner use a password link first.");
        }
        return account;
    }
}
