package org.pathmark.web.mail;

import static org.pathmark.db.generated.Tables.ACCOUNT;

import com.google.common.util.concurrent.Uninterruptibles;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.Outbox;
import org.pathmark.lms.Identity;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** Asking for a link that sets a forgotten password. The answer says nothing of whether there is such an account. */
public record ForgottenRoutes(Pages pages, Sessions sessions, Database database, Mail mail) {
    private static final String PATH = "/forgotten";

    /** Longer than queueing a mail usually takes, so that the time says nothing either. */
    private static final Duration ANSWER_TIME = Duration.ofMillis(200);

    public void addTo(RoutesConfig routes) {
        routes.get(
                PATH,
                context -> pages.render(context, "mail/forgotten", "Forgotten password", mail.isOn()),
                Access.ANYONE);
        routes.post(PATH, this::ask, Access.ANYONE);
    }

    /** An account that signs in only from elsewhere gets no password this way, which would go round the campus's checks. */
    private void ask(Context context) {
        mail.require();
        String login = Identity.normalLogin(new Form(context).text("login", "The login", Form.LINE));
        sessions.countLinkRequest(context, login);
        Instant answer = Instant.now().plus(ANSWER_TIME);
        database.reads()
                .fetchOptional(
                        ACCOUNT,
                        ACCOUNT.LOGIN.eq(login),
                        ACCOUNT.PASSWORD_HASH.isNotNull().orNot(Accounts.IN_USE))
                .ifPresent(account -> Addresses.own(account)
                        .ifPresent(address -> database.write(sql -> OwnMailRoutes.askFor(
                                new Outbox(sql, database.now()), Outbox.Kind.FORGOTTEN, account.getId(), address))));
        Uninterruptibles.sleepUninterruptibly(Duration.between(Instant.now(), answer));
        Pages.go(
                context,
                PATH,
                "If that login has an account with an address of its own, a link is on its way there. It lasts a day.");
    }
}
