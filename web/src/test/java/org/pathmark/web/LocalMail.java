package org.pathmark.web;

import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.OUTBOX;

import com.icegreen.greenmail.Managers;
import com.icegreen.greenmail.mail.MailAddress;
import com.icegreen.greenmail.smtp.SmtpManager;
import com.icegreen.greenmail.smtp.SmtpState;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.db.Database;
import org.pathmark.db.Outbox;
import org.pathmark.web.mail.MailSender;
import org.pathmark.web.mail.Smtp;

/** Turns the campus's mail on, through a real mail server on loopback. It refuses any address that starts with "gone". */
final class LocalMail implements Closeable {
    /** One that has arrived. */
    record Received(String subject, String text) {
        /** Returns the path of its first link. */
        String link() {
            return text.replaceFirst("(?s).*?http://[^/]+(\\S+).*", "$1");
        }
    }

    private final Database database;
    private final Smtp smtp;
    private final Server pathmark;
    private Closeable sending;
    private GreenMail server = start(0);

    LocalMail(Campus campus) throws MessagingException {
        database = campus.server.database();
        smtp = settings(server.getSmtp().getPort(), Smtp.Tls.NONE, campus.anonymous.url());
        pathmark = campus.server;
        startSending();
    }

    void startSending() {
        sending = pathmark.startMail(smtp);
    }

    void stopSending() throws IOException {
        sending.close();
    }

    static Smtp settings(int port, Smtp.Tls tls, String site) throws MessagingException {
        return new Smtp(
                "127.0.0.1", port, tls, "pathmark", "secret", new InternetAddress("pathmark@example.edu"), site);
    }

    private static GreenMail start(int port) {
        Managers picky = new Managers() {
            private final SmtpManager smtp = new SmtpManager(getImapHostManager(), getUserManager()) {
                @Override
                public String checkRecipient(SmtpState state, MailAddress to) {
                    return to.getEmail().startsWith("gone") ? "550 No such user" : null;
                }
            };

            @Override
            public SmtpManager getSmtpManager() {
                return smtp;
            }
        };
        ServerSetup setup = new ServerSetup(port, "127.0.0.1", ServerSetup.PROTOCOL_SMTP);
        setup.setServerStartupTimeout(30_000);
        GreenMail started = new GreenMail(setup) {
            {
                managers = picky;
            }
        };
        started.start();
        started.setUser("pathmark@example.edu", "pathmark", "secret");
        return started;
    }

    int port() {
        return smtp.port();
    }

    void stop() {
        server.stop();
    }

    void restart() {
        server = start(port());
    }

    /** Has all that is due tried, by two new senders at once beside the server's own. */
    void deliver() {
        await().atMost(Duration.ofMinutes(1)).pollDelay(Duration.ZERO).until(() -> {
            IntStream.range(0, 2).parallel().forEach(_ -> new MailSender(database, smtp).run());
            return !database.reads().fetchExists(OUTBOX, Outbox.WAITING, OUTBOX.REASON.eq(""));
        });
    }

    /** Delivers what is due, and returns all that an address has had. */
    List<Received> to(String address) throws MessagingException, IOException {
        deliver();
        List<Received> inbox = new ArrayList<>();
        for (MimeMessage message : server.findReceivedMessages(
                        user -> user.getEmail().equals(address), _ -> true)
                .toList()) {
            inbox.add(new Received(message.getSubject(), message.getContent().toString()));
        }
        return inbox;
    }

    @Override
    public void close() throws IOException {
        stopSending();
        server.stop();
    }
}
