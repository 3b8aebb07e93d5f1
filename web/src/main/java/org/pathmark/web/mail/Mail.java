package org.pathmark.web.mail;

import static org.pathmark.db.generated.Tables.MAIL_JOB;

import io.javalin.http.ConflictResponse;
import java.io.Closeable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.installation.Installation;

/** Whether this server sends mail. It is off until it is started. */
public final class Mail {
    private volatile @Nullable Smtp smtp;

    /** Turns mail on, until the result is closed. */
    public Closeable start(Installation installation, Smtp server) {
        Closeable job = installation.queue.repeat(
                installation.name, MAIL_JOB, "mail", new MailSender(installation.database, server));
        smtp = server;
        return () -> {
            job.close();
            smtp = null;
        };
    }

    public boolean isOn() {
        return smtp != null;
    }

    Optional<Smtp> server() {
        return Optional.ofNullable(smtp);
    }

    Smtp require() {
        return server().orElseThrow(() -> new ConflictResponse("This installation sends no mail."));
    }
}
