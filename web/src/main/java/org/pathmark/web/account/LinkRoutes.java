package org.pathmark.web.account;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.TOKEN;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import org.jooq.DSLContext;
import org.pathmark.course.people.Passwords;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Links;
import org.pathmark.web.access.Logins;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** Where one-time links lead. Opening one spends nothing, since mail scanners open them too. */
public record LinkRoutes(Pages pages, Sessions sessions, Database database) {
    /** The form that sets a password. The login is empty where it is to be chosen too. */
    public record View(String title, String login) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/setup/{secret}", this::offerSetup, Access.ANYONE);
        routes.post("/setup/{secret}", this::setUp, Access.ANYONE);
        routes.get(
                "/welcome/{secret}",
                context -> show(
                        context, new View("Choose a password", holder(context).getLogin())),
                Access.ANYONE);
        routes.post("/welcome/{secret}", this::welcome, Access.ANYONE);
    }

    private void show(Context context, View view) {
        pages.render(context.header("Cache-Control", "no-store"), "account/link", view.title(), view);
    }

    private void offerSetup(Context context) {
        requireSetup(context);
        show(context, new View("Make the administrator's account", ""));
    }

    private void setUp(Context context) {
        requireSetup(context);
        Form form = new Form(context);
        String login = Logins.require(form.text("login", "The login", Form.LINE));
        String name = form.text("name", "The name", Form.LINE);
        String hash = Passwords.chosen(context.formParam("password"));
        sessions.start(context, database.write(sql -> {
            spend(sql, context);
            if (sql.fetchExists(ACCOUNT, ACCOUNT.LOGIN.eq(login))) {
                throw new ConflictResponse("That login is taken.");
            }
            long account = new Accounts(sql).create(login, name, hash);
            new Accounts(sql).setAdmin(account, true, account, database.now());
            return account;
        }));
        Pages.go(context, "/admin");
    }

    private void welcome(Context context) {
        long account = holder(context).getId();
        String hash = Passwords.chosen(context.formParam("password"));
        database.write(sql -> {
            String mailedTo = new Links(sql, database.now()).mailedTo(context.pathParam("secret"));
            spend(sql, context);
            return new Accounts(sql).handOver(account, hash, mailedTo);
        });
        sessions.start(context, account);
        Pages.go(context, "/", "Your password is set.");
    }

    private void requireSetup(Context context) {
        if (!database.reads()
                .fetchExists(TOKEN, Tokens.live(Tokens.Kind.SETUP, context.pathParam("secret"), database.now()))) {
            throw gone();
        }
    }

    private AccountRecord holder(Context context) {
        return new Links(database.reads(), database.now())
                .holder(context.pathParam("secret"))
                .orElseThrow(LinkRoutes::gone);
    }

    private static void spend(DSLContext sql, Context context) {
        if (!new Tokens(sql).spend(context.pathParam("secret"))) {
            throw gone();
        }
    }

    private static NotFoundResponse gone() {
        return new NotFoundResponse("This link has been used, or has expired. Sign in, or ask for a new one.");
    }
}
