package org.pathmark.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.intake.Rejection;
import picocli.CommandLine.Option;

/** Settings for one command, which is how a built-in's are changed without a server. */
final class ChangedSettings {
    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Change a setting of assignment.properties, such as treeSearch=aStar.")
    private Map<String, String> changes = new LinkedHashMap<>();

    AssignmentPackage in(AssignmentPackage assignmentPackage) throws Rejection {
        return changes.isEmpty() ? assignmentPackage : assignmentPackage.with(changes);
    }
}
