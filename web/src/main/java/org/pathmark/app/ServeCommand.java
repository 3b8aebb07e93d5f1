package org.pathmark.app;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.pathmark.cli.ExitCode;
import org.pathmark.web.Server;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.mail.Smtp;
import org.pathmark.web.signon.Provider;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code pathmark serve}. */
@Command(name = "serve", description = "Run an installation.")
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @CommandLine.Mixin
    private PortOption listening;

    @CommandLine.Mixin
    private StorageOptions storage;

    @CommandLine.Mixin
    private WorkOptions work;

    @CommandLine.Mixin
    private SignOnOptions signOn;

    @CommandLine.Mixin
    private MailOptions mail;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on. Default: 127.0.0.1.")
    private String host = "127.0.0.1";

    @Option(names = "--url", paramLabel = "URL", description = "The address that people use, such as a TLS proxy's.")
    private @Nullable String url;

    @Option(
            names = "--reset",
            paramLabel = "LOGIN",
            description = "Also print a link that sets this account's password.")
    private @Nullable String reset;

    private final Map<String, String> environment;

    ServeCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        int port = listening.get();
        if (url != null && !url.matches("https?://[^/?#\\s]+/?")) {
            throw new ParameterException(
                    spec.commandLine(), "--url must be like https://pathmark.example.edu, with no path");
        }
        ServerAddress site = new ServerAddress(url == null ? null : url.replaceFirst("/$", ""));
        Optional<Provider> provider = signOn.provider();
        Optional<Smtp> smtp = mail.smtp(site, environment);
        Server server = new Server(work.start(storage.engine(environment), environment, true));
        Optional<String> resetLink = Optional.ofNullable(reset)
                .map(login -> server.resetLink(login)
                        .orElseThrow(
                                () -> new ParameterException(spec.commandLine(), "No account has the login " + login)));
        smtp.ifPresent(server::startMail);
        String bound = server.answer(HostAndPort.fromParts(host, port), site, provider);
        String address = requireNonNullElse(site.url(), bound);
        PrintWriter out = spec.commandLine().getOut();
        out.println("Pathmark is at " + address);
        smtp.ifPresent(through -> out.println("Mail goes through " + through));
        server.setupLink().ifPresent(path -> out.println("Make the administrator's account at " + address + path));
        resetLink.ifPresent(path -> out.println("Set the password of " + reset + " at " + address + path));
        new CountDownLatch(1).await();
        return ExitCode.OK;
    }
}
