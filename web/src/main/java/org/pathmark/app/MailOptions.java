package org.pathmark.app;

import com.google.common.base.Strings;
import com.google.common.net.InetAddresses;
import jakarta.mail.internet.InternetAddress;
import java.io.UnsupportedEncodingException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.mail.Addresses;
import org.pathmark.web.mail.Smtp;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mail server, if there is one. */
final class MailOptions {
    private static final String PASSWORD = "PATHMARK_SMTP_PASSWORD";
    private static final int PLAIN_PORT = 25;
    private static final int IMPLICIT_PORT = 465;
    private static final int STARTTLS_PORT = 587;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--smtp-host",
            paramLabel = "HOST",
            description = "Send mail through this server. Needs --mail-from and --url.")
    private @Nullable String host;

    @Option(
            names = "--smtp-port",
            paramLabel = "PORT",
            description = "Its port. Default: 587 for starttls, 465 for implicit, 25 for none.")
    private @Nullable Integer port;

    @Option(
            names = "--smtp-tls",
            paramLabel = "MODE",
            description =
                    "starttls, implicit or none. Default: implicit on port 465, none on this machine, and else starttls.")
    private @Nullable String tls;

    @Option(
            names = "--smtp-user",
            paramLabel = "NAME",
            description = "Pathmark's login there, with its password in " + PASSWORD + ".")
    private @Nullable String user;

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "The address that mail is from.")
    private @Nullable String from;

    Optional<Smtp> smtp(ServerAddress site, Map<String, String> environment) throws UnsupportedEncodingException {
        String url = site.url();
        String password = Strings.emptyToNull(environment.get(PASSWORD));
        if (host == null && port == null && tls == null && user == null && from == null) {
            return Optional.empty();
        } else if (host == null || host.isBlank() || from == null || url == null) {
            throw refusal("Mail needs --smtp-host, --mail-from, and --url for its links");
        } else if (!Addresses.isValid(from)) {
            throw refusal("--mail-from must be like pathmark@example.edu");
        } else if (port != null && (port < 1 || port > 65_535)) {
            throw refusal("--smtp-port must be from 1 to 65535");
        } else if ((user == null) != (password == null)) {
            throw refusal("Give both --smtp-user and " + PASSWORD + ", or neither");
        }
        boolean local = host.equalsIgnoreCase("localhost")
                || (InetAddresses.isInetAddress(host)
                        && InetAddresses.forString(host).isLoopbackAddress());
        Smtp.Tls mode = mode(local);
        if (mode == Smtp.Tls.NONE && password != null && !local) {
            throw refusal("With --smtp-tls none, the password would cross the network in the clear");
        }
        return Optional.of(new Smtp(
                host,
                port != null ? port : usualPort(mode),
                mode,
                user,
                password,
                new InternetAddress(from, "Pathmark"),
                url));
    }

    private Smtp.Tls mode(boolean local) {
        if (tls == null) {
            return port != null && port == IMPLICIT_PORT
                    ? Smtp.Tls.IMPLICIT
                    : local ? Smtp.Tls.NONE : Smtp.Tls.STARTTLS;
        } else if (!tls.matches("(?i)starttls|implicit|none")) {
            throw refusal("--smtp-tls must be starttls, implicit or none");
        }
        return Smtp.Tls.valueOf(tls.toUpperCase(Locale.ROOT));
    }

    private static int usualPort(Smtp.Tls mode) {
        return switch (mode) {
            case STARTTLS -> STARTTLS_PORT;
            case IMPLICIT -> IMPLICIT_PORT;
            case NONE -> PLAIN_PORT;
        };
    }

    private ParameterException refusal(String reason) {
        return new ParameterException(spec.commandLine(), reason);
    }
}
