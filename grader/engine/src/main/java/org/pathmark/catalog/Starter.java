package org.pathmark.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.pathmark.intake.Upload;
import org.pathmark.key.Check;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Trial;

/** The sources that a student begins with. A project with tests has them in its bundle, and others' are written here. */
public final class Starter {
    public static final String FILE = "Solution.java";

    private Starter() {}

    /** Returns each source under the path that its package gives it. */
    public static List<Entry> files(KeyedAssignment assignment) {
        List<Entry> kept = kept(assignment.assignmentPackage());
        return kept.isEmpty() ? List.of(Bundle.file(FILE, of(assignment))) : kept;
    }

    /** Returns what a student would send who had changed nothing: one source, or a zip of several. */
    public static Upload.InMemory upload(KeyedAssignment assignment) {
        List<Entry> files = files(assignment);
        String name = name(assignment.assignmentPackage());
        return files.size() == 1 ? new Upload.InMemory(name, files.getFirst().content()) : Upload.zipOf(name, files);
    }

    /** Returns the file name of {@link #upload}. */
    public static String name(AssignmentPackage assignmentPackage) {
        Set<String> paths =
                Section.STARTER.in(assignmentPackage.bundle()).contents().keySet();
        return paths.size() > 1
                ? "starter.zip"
                : paths.stream().findFirst().orElse(FILE).replaceAll(".*/", "");
    }

    static List<Entry> kept(AssignmentPackage assignmentPackage) {
        return Section.STARTER.in(assignmentPackage.bundle()).entries().toList();
    }

    /** Returns the text of the starter's first file. */
    public static String of(KeyedAssignment assignment) {
        List<Entry> kept = kept(assignment.assignmentPackage());
        if (!kept.isEmpty()) {
            return new String(kept.getFirst().content(), UTF_8);
        }
        return assignment
                .assignmentPackage()
                .bundle()
                .text(AssignmentPackage.STARTER)
                .map(own -> own.replaceFirst("package .*;\\s*", "")
                        .replaceFirst("final class Starter", "class Starter")
                        .replace("Starter", "Solution"))
                .orElseGet(() -> derive(assignment));
    }

    /** Writes a starter with a method for each part, or for each of the interface's if tests or parts call its own. */
    public static String derive(KeyedAssignment assignment) {
        Optional<Entry> whole = Section.DERIVED_STARTER
                .in(assignment.assignmentPackage().bundle())
                .entries()
                .findFirst();
        if (whole.isPresent()
                && (assignment.assignmentPackage().hasTests()
                        || assignment.built().checks().stream()
                                .anyMatch(check -> !check.trial().ownMethods().isEmpty()))) {
            return new String(whole.get().content(), UTF_8);
        }
        Set<String> imports =
                new TreeSet<>(Set.of(assignment.assignmentPackage().contract()));
        Set<String> declarations = new LinkedHashSet<>();
        for (Check check : assignment.built().checks()) {
            signature(check.trial()).ifPresent(signature -> {
                imports.addAll(signature.imports());
                declarations.add(signature.declaration());
            });
        }
        return imports.stream().map(name -> "import " + name + ";\n").collect(joining())
                + "\n/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */\n"
                + "public class Solution implements "
                + MethodSignature.simpleName(assignment.assignmentPackage().contract()) + " {\n"
                + declarations.stream()
                        .map(declaration -> "    @Override\n    public " + declaration
                                + " {\n        throw new UnsupportedOperationException();\n    }\n")
                        .collect(joining("\n"))
                + "}\n";
    }

    /** There is none where the student chooses a type argument, as for their own states, or for an own method. Such an assignment brings a starter. */
    private static Optional<MethodSignature> signature(Trial trial) {
        return trial.ownMethods().isEmpty()
                        && trial.contract().getTypeParameters().length
                                == trial.typeArguments().size()
                ? Optional.of(MethodSignature.of(trial.contract(), trial.method(), trial.typeArguments()))
                : Optional.empty();
    }
}
