package org.pathmark.cli;

import java.io.IOException;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.Coursework;
import org.pathmark.sandbox.Jars;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code pathmark assignment}. */
@Command(name = "assignment", description = "Work with assignments.")
public final class AssignmentCommand {
    @Spec
    private CommandSpec spec;

    @Command(name = "list", description = "List the built-in assignments.")
    void list() throws IOException {
        for (Coursework coursework : Catalog.read(Jars.installed().builtin()).all()) {
            spec.commandLine()
                    .getOut()
                    .printf("%-19s %-24s %s%n", coursework.id(), coursework.title(), coursework.contract());
        }
    }
}
