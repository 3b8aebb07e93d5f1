package org.pathmark.web.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.pathmark.web.page.Form;

/**
 * The mail server, and who mail is from.
 *
 * @param site Pathmark's address, for links. It never comes from a request, whose sender could name a host of their own
 */
public record Smtp(
        String host,
        int port,
        Tls tls,
        @Nullable String user,
        @Nullable String password,
        InternetAddress from,
        String site) {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    /** How the connection is protected. With either kind of TLS, the server's certificate must be for its name. */
    public enum Tls {
        STARTTLS,
        IMPLICIT,
        NONE
    }

    @Override
    public String toString() {
        return host + ":" + port + ", TLS: " + tls.name().toLowerCase(Locale.ROOT);
    }

    Connection connection() {
        Properties settings = new Properties();
        settings.setProperty("mail.from", from.getAddress());
        settings.setProperty(
                "mail.smtp.localhost", URI.create(site).getAuthority().replaceFirst(":\\d+$", ""));
        settings.setProperty("mail.smtp.auth", String.valueOf(user != null));
        settings.setProperty("mail.smtp.starttls.required", String.valueOf(tls == Tls.STARTTLS));
        settings.setProperty("mail.smtp.ssl.enable", String.valueOf(tls == Tls.IMPLICIT));
        settings.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        for (String timeout : List.of("connectiontimeout", "timeout", "writetimeout")) {
            settings.setProperty("mail.smtp." + timeout, String.valueOf(TIMEOUT.toMillis()));
        }
        return new Connection(this, Session.getInstance(settings));
    }

    /** Says why mail failed, on one line. */
    static String reason(MessagingException failure) {
        Throwable cause = failure.getCause();
        String detail = cause == null || cause.getMessage() == null ? "" : ": " + cause.getMessage();
        return Form.clean((failure.getMessage() + detail).replaceAll("\\s+", " "));
    }

    /** A connection, which is opened for the first mail and kept for the next. */
    static final class Connection implements AutoCloseable {
        private final Smtp smtp;
        private final Session session;
        private @Nullable Transport transport;

        private Connection(Smtp smtp, Session session) {
            this.smtp = smtp;
            this.session = session;
        }

        Transport open() throws MessagingException {
            if (transport == null) {
                Transport fresh = session.getTransport("smtp");
                fresh.connect(smtp.host, smtp.port, smtp.user, smtp.password);
                transport = fresh;
            }
            return transport;
        }

        void send(Letter letter) throws MessagingException {
            MimeMessage message = new MimeMessage(session);
            message.setFrom(smtp.from);
            message.setRecipient(Message.RecipientType.TO, new InternetAddress(letter.address(), true));
            // A reader would decode what follows "=?" in a header.
            message.setSubject(letter.subject().replace("=?", "= ?"), UTF_8.name());
            message.setHeader("Auto-Submitted", "auto-generated");
            message.setText(letter.text(), UTF_8.name());
            message.saveChanges();
            open().sendMessage(message, message.getAllRecipients());
        }

        /** The next mail opens it again. */
        @Override
        public void close() {
            try {
                if (transport != null) {
                    transport.close();
                }
            } catch (MessagingException _) {
                // Each mail has had its own answer, so a failed QUIT loses nothing.
            } finally {
                transport = null;
            }
        }
    }
}
