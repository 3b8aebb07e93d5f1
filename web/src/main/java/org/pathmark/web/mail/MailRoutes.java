package org.pathmark.web.mail;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import jakarta.mail.MessagingException;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Database;
import org.pathmark.db.Outbox;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.Pages;

/** The administrator's page on mail: what has failed, and a test. */
public record MailRoutes(Pages pages, Database database, Mail mail) {
    private static final String PATH = "/admin/mail";

    /** The page. The server is null while mail is off. */
    public record View(@Nullable String server, MailLog log) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.ADMIN);
        routes.post(PATH + "/test", this::test, Access.ADMIN);
        routes.post(PATH + "/retry", this::retry, Access.ADMIN);
    }

    private void show(Context context) {
        pages.render(
                context,
                "mail/admin",
                "Mail",
                new View(
                        mail.server()
                                .map(smtp -> smtp + ", as " + smtp.from().toUnicodeString())
                                .orElse(null),
                        MailLog.of(database.reads(), DSL.noCondition())));
    }

    /** Goes round the outbox, so that the page can give the mail server's answer. */
    private void test(Context context) {
        Smtp smtp = mail.require();
        String address = Addresses.typed(context);
        try (Smtp.Connection connection = smtp.connection()) {
            connection.send(new Letter(
                    address,
                    "A test from Pathmark",
                    "Mail from Pathmark arrives. Its links lead to " + smtp.site() + "\n",
                    null));
        } catch (MessagingException e) {
            throw new ConflictResponse("The mail was not sent. " + Smtp.reason(e));
        }
        Pages.go(context, PATH, "The mail server has taken a mail for " + address + ".");
    }

    private void retry(Context context) {
        int mails = database.write(sql -> new Outbox(sql, database.now()).retry());
        Pages.go(context, PATH, Words.count(mails, "mail") + " will be tried again now.");
    }
}
