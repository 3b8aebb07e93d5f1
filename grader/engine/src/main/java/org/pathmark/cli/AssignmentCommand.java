package org.pathmark.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.Coursework;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.TextFile;
import org.pathmark.sandbox.Jars;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathmark assignment}. */
@Command(name = "assignment", description = "Work with assignments.")
public final class AssignmentCommand {
    @Spec
    private CommandSpec spec;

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
        for (Coursework coursework : Catalog.read(Jars.installed().builtin()).all()) {
            spec.commandLine()
                    .getOut()
                    .printf("%-19s %-24s %s%n", coursework.id(), coursework.title(), coursework.contract());
        }
    }
}
