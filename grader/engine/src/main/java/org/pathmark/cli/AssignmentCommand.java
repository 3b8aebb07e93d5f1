package org.pathmark.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Settings;
import org.pathmark.engine.Grader;
import org.pathmark.export.Example;
import org.pathmark.export.GradescopeZip;
import org.pathmark.export.Kit;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.TextFile;
import org.pathmark.intake.Rejection;
import org.pathmark.sandbox.Jars;
import org.pathmark.submit.Remote;
import org.pathmark.validation.Validation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathmark assignment}. */
@Command(name = "assignment", description = "Work with assignments.")
public final class AssignmentCommand {
    @Spec
    private CommandSpec spec;

    private final Map<String, String> environment;

    public AssignmentCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Where an export goes. */
    static final class Target {
        @Option(names = "--kit", paramLabel = "DIR", description = "A starter kit for students, in a new folder.")
        @Nullable
        Path kit;

        @Option(
                names = "--gradescope",
                paramLabel = "ZIP",
                arity = "0..1",
                fallbackValue = "autograder.zip",
                description = "A Gradescope autograder. Default: autograder.zip.")
        @Nullable
        Path gradescope;
    }

    @Command(name = "new", description = "Make a small assignment to start from.")
    void create(
            @Parameters(paramLabel = "DIR") Path folder,
            @Option(names = "--tests", description = "Grade an interface of your own with JUnit tests.") boolean tests)
            throws IOException {
        // An id of its own keeps one new project from being published as the next version of another.
        String name = String.valueOf(unused(folder).normalize().getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        Bundle project = tests ? Example.withTests() : Example.project();
        String settings = project.text(Settings.FILE)
                .orElseThrow()
                .replaceFirst("id=.*", name.matches(".{1,64}") ? "id=" + name : "$0");
        project.with(Stream.of(Bundle.file(Settings.FILE, settings))).writeTo(folder.toAbsolutePath());
        say("Made " + folder + ". Check it with: pathmark assignment validate " + folder);
    }

    @Command(name = "validate", description = "Prove an assignment against its own solutions.")
    void validate(
            @Parameters(paramLabel = "ID_OR_PATH", description = LocalGrader.ASSIGNMENT) String assignment,
            @CommandLine.Mixin ChangedSettings settings)
            throws IOException, Rejection {
        try (Grader grader = LocalGrader.grader(environment)) {
            new Validation(grader, this::say)
                    .run(settings.in(LocalGrader.find(assignment, grader, spec)), LocalGrader.SECRET);
        }
    }

    @Command(name = "export", description = "Write a starter kit, or a Gradescope autograder.")
    void export(
            @Parameters(paramLabel = "ID_OR_PATH", description = LocalGrader.ASSIGNMENT) String assignment,
            @CommandLine.Mixin ChangedSettings settings,
            @CommandLine.ArgGroup(multiplicity = "1") Target target)
            throws IOException, Rejection {
        Path destination = unused(target.kit == null ? requireNonNull(target.gradescope) : target.kit);
        try (Grader grader = LocalGrader.grader(environment)) {
            AssignmentPackage assignmentPackage = settings.in(LocalGrader.find(assignment, grader, spec));
            // An autograder is for a real course, whose hidden cases must be its own.
            long secret = target.kit == null ? new SecureRandom().nextLong() : LocalGrader.SECRET;
            KeyedAssignment published = grader.catalog().find(assignment).isPresent()
                    ? grader.keys().publish(assignmentPackage, secret)
                    : new Validation(grader, this::say).run(assignmentPackage, secret);
            if (target.kit == null) {
                GradescopeZip.write(
                        destination, assignmentPackage, secret, grader.keys().file(assignmentPackage, secret));
                Files.delete(grader.keys().file(assignmentPackage, secret));
            } else {
                Kit.of(published, grader.sandboxes()).writeTo(destination);
            }
        }
        say("Wrote " + destination);
    }

    @Command(
            name = "publish",
            description =
                    "Validate an assignment on a server, and publish it there. Set PATHMARK_TOKEN to an instructor's API token.")
    void publish(
            @Parameters(paramLabel = "ID_OR_PATH", description = LocalGrader.ASSIGNMENT) String assignment,
            @CommandLine.Mixin ChangedSettings settings,
            @Option(names = "--server", required = true, paramLabel = "URL") URI server,
            @Option(names = "--course", required = true, paramLabel = "ID") String course)
            throws IOException, Rejection, InterruptedException {
        String token = environment.getOrDefault("PATHMARK_TOKEN", "");
        if (token.isEmpty() || server.getHost() == null) {
            throw new ParameterException(
                    spec.commandLine(),
                    token.isEmpty()
                            ? "Set PATHMARK_TOKEN to an instructor's API token."
                            : "--server must start with http:// or https://");
        }
        try (Grader grader = LocalGrader.grader(environment)) {
            new RemoteCourse(new Remote(server, token), course)
                    .publish(settings.in(LocalGrader.find(assignment, grader, spec)), this::say);
        }
    }

    private Path unused(Path path) {
        String[] inside = path.toFile().list();
        if (Files.exists(path) && (inside == null || inside.length > 0)) {
            throw new ParameterException(
                    spec.commandLine(), path + " already exists, and would be overwritten. Choose another name.");
        }
        return path.toAbsolutePath();
    }

    private void say(String line) {
        spec.commandLine().getOut().println(line);
    }

    @Command(name = "inspect", description = "Read an instance file, and say what it holds or what is wrong with it.")
    int inspect(
            @Parameters(
                            index = "0",
                            paramLabel = "FILE",
                            description = "Boards or a maze in text, or a .map, .tsp, .gr or .csv file.")
                    Path file,
            @Parameters(
                            index = "1",
                            arity = "0..1",
                            paramLabel = "COMPANION",
                            description = "Its .scen, .tour or .co file, or its CSV of places.")
                    Optional<Path> companion)
            throws IOException {
        try {
            Inspection.of(read(file), companion.isEmpty() ? Optional.empty() : Optional.of(read(companion.get())))
                    .forEach(spec.commandLine().getOut()::println);
            return ExitCode.OK;
        } catch (BadFileException e) {
            spec.commandLine().getErr().println(e.getMessage());
            return ExitCode.REJECTED;
        }
    }

    private TextFile read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new ParameterException(spec.commandLine(), "There is no file " + file);
        }
        return TextFile.read(file);
    }

    @Command(name = "list", description = "List the built-in assignments.")
    void list() throws IOException {
        for (AssignmentPackage assignmentPackage :
                Catalog.read(Jars.installed().builtin()).all()) {
            spec.commandLine()
                    .getOut()
                    .printf(
                            "%-19s %-24s %s%n",
                            assignmentPackage.id(), assignmentPackage.title(), assignmentPackage.contract());
        }
    }
}
