package org.pathmark.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathmark.submit.Submit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathmark submit}. */
@Command(
        name = "submit",
        description = "Upload a solution to a course, and print its report. Set PATHMARK_TOKEN to your API token.")
public final class SubmitCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description =
                    "A project's folder, a jar, a zip, a .java file, or a file that the assignment asks for. Default: this folder.")
    private Path solution = Path.of(".");

    @Option(
            names = "--to",
            paramLabel = "URL",
            description = "The assignment's page. A starter kit from that page knows it.")
    private @Nullable String address;

    private final Map<String, String> environment;

    public SubmitCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws InterruptedException {
        return new Submit(
                        environment,
                        spec.commandLine().getOut(),
                        spec.commandLine().getErr())
                .run(solution, address);
    }
}
