package org.pathmark.web.mail;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.OUTBOX;
import static org.pathmark.db.generated.Tables.TOKEN;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import org.jooq.DSLContext;
import org.pathmark.course.people.Viewer;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.Outbox;
import org.pathmark.db.Tokens;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** Someone's own address, and whether notices are sent to it. */
public record OwnMailRoutes(Pages pages, Sessions sessions, Database database, Mail mail) {
    static final String CONFIRM = "/account/address/";

    /** The links of these last a day, so whoever has reached the limit still has one that works. */
    private static final int MOST_IN_A_DAY = 5;

    public void addTo(RoutesConfig routes) {
        routes.post("/account/notices", this::chooseNotices, Access.SIGNED_IN);
        routes.post("/account/address", this::ask, Access.SIGNED_IN);
        routes.get(
                CONFIRM + "{secret}",
                context -> pages.render(
                        context, "mail/confirm", "Confirm your address", address(database.reads(), context)),
                Access.SIGNED_IN);
        routes.post(CONFIRM + "{secret}", this::confirm, Access.SIGNED_IN);
    }

    /** Queues a mail that needs no instructor to ask for it, and tells whether the day's limit allowed that. */
    static boolean askFor(Outbox outbox, Outbox.Kind kind, long account, String address) {
        boolean allowed = outbox.sql()
                        .fetchCount(
                                OUTBOX,
                                OUTBOX.ACCOUNT_ID.eq(account),
                                OUTBOX.KIND.eq(kind.name()),
                                OUTBOX.QUEUED_AT.gt(outbox.now().minus(Letters.ASKED_FOR)))
                < MOST_IN_A_DAY;
        if (allowed) {
            outbox.add(kind, account, address, null, null);
        }
        return allowed;
    }

    private void chooseNotices(Context context) {
        boolean wanted = new Form(context).yesOrNo("wanted");
        database.write(
                sql -> new Accounts(sql).setNoticeMail(Caller.viewer(context).id(), wanted));
        Pages.go(context, "/account", wanted ? "Notices are sent by mail." : "Notices are shown here, and not mailed.");
    }

    /** The address can reset the password, so a browser that was left signed in is not enough to change it. */
    private void ask(Context context) {
        mail.require();
        Viewer viewer = Caller.viewer(context);
        String address = Addresses.typed(context);
        if (database.reads().fetchExists(ACCOUNT, ACCOUNT.ID.eq(viewer.id()), ACCOUNT.PASSWORD_HASH.isNotNull())) {
            sessions.requireCurrentPassword(context);
        }
        if (!database.write(
                sql -> askFor(new Outbox(sql, database.now()), Outbox.Kind.ADDRESS, viewer.id(), address))) {
            throw new TooManyRequestsResponse(
                    "You have reached the limit of " + MOST_IN_A_DAY + " of these mails in a day.");
        }
        Pages.go(context, "/account", "A link is on its way to " + address + ". Open it to confirm the address.");
    }

    /** Only the account's holder can use the link, so a mistyped address gives a stranger nothing. */
    private String address(DSLContext sql, Context context) {
        return sql.fetchOptional(
                        TOKEN,
                        Tokens.live(Tokens.Kind.ADDRESS, context.pathParam("secret"), database.now()),
                        TOKEN.ACCOUNT_ID.eq(Caller.viewer(context).id()))
                .orElseThrow(
                        () -> new NotFoundResponse("This link has been used, has expired, or is for another account."))
                .getLabel();
    }

    private void confirm(Context context) {
        long account = Caller.viewer(context).id();
        database.write(sql -> {
            String address = address(sql, context);
            new Accounts(sql).setAddress(account, address);
            return new Accounts(sql).log(account, account, database.now(), "Confirmed the address " + address);
        });
        Pages.go(context, "/account", "Your address is confirmed.");
    }
}
