package org.pathmark.web.account;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.BINDING;
import static org.pathmark.db.generated.Tables.TOKEN;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.util.List;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Secrets;
import org.pathmark.course.people.Passwords;
import org.pathmark.course.people.Viewer;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.ExternalIdentities;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.db.generated.tables.records.TokenRecord;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.mail.Addresses;
import org.pathmark.web.mail.Mail;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RepeatedForms;

/** Someone's own password and API tokens. */
public record AccountRoutes(Pages pages, Sessions sessions, Database database, boolean signOn, Mail mail) {
    private static final int MOST_TOKENS = 50;

    /** The account's page. It says nothing of mail while that is off. */
    public record View(
            Viewer viewer,
            List<TokenRecord> tokens,
            boolean hasPassword,
            List<String> issuers,
            boolean signOn,
            @Nullable OwnMail mail) {}

    /** Someone's choice about notices, the address that they have confirmed, and the one that a password's link goes to. */
    public record OwnMail(
            boolean notices,
            @Nullable String confirmed,
            @Nullable String forLinks) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/account", this::show, Access.SIGNED_IN);
        routes.post("/account/password", this::changePassword, Access.SIGNED_IN);
        routes.post("/account/disconnect", this::disconnect, Access.SIGNED_IN);
        routes.post("/account/tokens", this::addToken, Access.SIGNED_IN);
        routes.post("/account/tokens/{token}/revoke", this::revoke, Access.SIGNED_IN);
    }

    private void show(Context context) {
        Viewer viewer = Caller.viewer(context);
        DSLContext sql = database.reads();
        AccountRecord account = sql.fetchSingle(ACCOUNT, ACCOUNT.ID.eq(viewer.id()));
        pages.render(
                context,
                "account/own",
                "Your account",
                new View(
                        viewer,
                        tokens(context),
                        account.getPasswordHash() != null,
                        sql.fetch(BINDING, BINDING.ACCOUNT_ID.eq(viewer.id())).getValues(BINDING.ISSUER),
                        signOn,
                        mail.isOn()
                                ? new OwnMail(
                                        account.getNoticeMail(),
                                        account.getMailAddress(),
                                        Addresses.own(account).orElse(null))
                                : null));
    }

    private List<TokenRecord> tokens(Context context) {
        return database.reads()
                .selectFrom(TOKEN)
                .where(TOKEN.ACCOUNT_ID.eq(Caller.viewer(context).id()), TOKEN.KIND.eq(Tokens.Kind.API.name()))
                .orderBy(TOKEN.CREATED_AT)
                .fetch();
    }

    private void changePassword(Context context) {
        long account = sessions.requireCurrentPassword(context);
        String hash = Passwords.chosen(context.formParam("password"));
        database.write(sql -> new Accounts(sql).setPassword(account, hash));
        sessions.start(context, account);
        Pages.go(context, "/account", "Your password is changed, and your other sessions have ended.");
    }

    private void disconnect(Context context) {
        long account = Caller.viewer(context).id();
        String issuer = new Form(context).text("issuer", "The issuer", 1000);
        database.write(sql -> {
            new ExternalIdentities(sql).release(account, BINDING.ISSUER.eq(issuer));
            if (!sql.fetchExists(ACCOUNT, ACCOUNT.ID.eq(account), Accounts.IN_USE)) {
                throw new ConflictResponse("That is your only way to sign in.");
            }
            return new Accounts(sql).log(account, account, database.now(), "Disconnected " + issuer);
        });
        sessions.start(context, account);
        Pages.go(context, "/account", "Disconnected, and your other sessions have ended.");
    }

    private void addToken(Context context) {
        String label = new Form(context).text("label", "The token's name", Form.LINE);
        if (tokens(context).size() >= MOST_TOKENS) {
            throw new ConflictResponse("You have the limit of " + MOST_TOKENS + " tokens. Revoke one first.");
        }
        Tokens.Grant grant =
                new Tokens.Grant(Tokens.Kind.API, Caller.viewer(context).id(), null, label, database.now(), null);
        pages.reveal(
                context,
                new Pages.Reveal(
                        "Your API token",
                        database.write(sql -> {
                            RepeatedForms.requireFirst(context, sql, "token");
                            return new Tokens(sql).add(Secrets.token(), grant);
                        }),
                        "Send it as \"Authorization: Bearer TOKEN\". It acts as you until you revoke it.",
                        "/account"));
    }

    private void revoke(Context context) {
        database.write(sql -> new Tokens(sql).revoke(Caller.viewer(context).id(), context.pathParam("token")));
        Pages.go(context, "/account", "The token is revoked.");
    }
}
