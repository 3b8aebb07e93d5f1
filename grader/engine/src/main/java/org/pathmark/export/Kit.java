package org.pathmark.export;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Settings;
import org.pathmark.catalog.Sources;
import org.pathmark.catalog.Starter;
import org.pathmark.export.tests.VisibleTests;
import org.pathmark.grading.KitKey;
import org.pathmark.intake.Rejection;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Sandboxes;
import org.pathmark.submit.Submit;
import org.pathmark.validation.Images;
import org.pathmark.wire.Encoder;
import org.pathmark.wire.Entry;

/** A starter kit: a Maven project that checks itself. It is put together from an allow-list, and nothing else gets in. */
public final class Kit {
    /** An IDE would offer the warm-up as a solution. */
    private static final Pattern WARM_UP = Pattern.compile("org/pathmark/runner/WarmUp.*");

    /** What a kit needs of the families: all that runs and judges, and nothing that builds cases or writes HTML. */
    private static final Pattern OF_FAMILIES =
            Pattern.compile("org/pathmark/family/\\w+/((run|judge)/.*|picture/(?!\\w+Layout).*|algorithm/\\w+\\$.*)");

    private Kit() {}

    /** Returns the classes that a student compiles against, and their data files. */
    public static Stream<Entry> api(AssignmentPackage assignmentPackage) throws IOException {
        return Stream.concat(
                Bundle.read(Jars.installed().api()).classes().stream(), assignmentPackage.domain().stream());
    }

    /** Takes an assignment that has passed validation, which is where faults of its visible tests are told. */
    public static Bundle of(KeyedAssignment assignment, Sandboxes sandboxes) throws IOException {
        AssignmentPackage assignmentPackage = assignment.assignmentPackage();
        VisibleTests tests;
        try {
            tests = VisibleTests.of(assignment, sandboxes);
        } catch (Rejection rejection) {
            throw new IOException(
                    "There is no kit for " + assignmentPackage.id() + ". " + rejection.reason(), rejection);
        }
        Libraries libraries = new Libraries()
                .add(
                        "pathmark-api",
                        api(assignmentPackage),
                        Sources.all(assignmentPackage).entries())
                .add("pathmark-check", selfCheck(assignment), Stream.empty())
                .addJUnit();
        if (assignmentPackage.hasTests()) {
            libraries.addTestLibraries();
        }
        Stream<Entry> images = Images.addresses(assignmentPackage).stream()
                .flatMap(address -> Images.find(assignmentPackage, address).stream());
        Bundle starter = Bundle.of(Starter.files(assignment).stream()).within("src/main/java/");
        return tests.files()
                .with(images)
                .with(libraries.withPom(assignmentPackage.id(), "kit"))
                .with(starter.entries())
                .with(KitTests.of(assignment))
                .with(Stream.of(Bundle.file("README.md", readme(assignment, starter, tests.leftOut()))));
    }

    private static String readme(KeyedAssignment assignment, Bundle starter, List<String> leftOut) {
        return Libraries.template("kit.md")
                        .replace("@starter@", quoted(starter.contents().keySet()))
                        .replace(
                                "@leftOut@",
                                leftOut.isEmpty()
                                        ? ""
                                        : "\nThese tests need code that is not in this kit, so only the grader runs them: "
                                                + quoted(leftOut) + ".\n")
                        .replace(
                                "@files@",
                                handingIn(assignment
                                        .assignmentPackage()
                                        .settings()
                                        .files()))
                        .replace("@title@", assignment.assignmentPackage().title())
                + assignment.handout();
    }

    private static String handingIn(List<String> files) {
        return files.isEmpty()
                ? ""
                : "- Also hand in " + quoted(files)
                        + ". Uploading from here sends any that this folder holds; the jar has none.\n"
                        + "  To send one by itself, which uses no attempt: `java -jar lib/pathmark-check.jar \""
                        + files.getFirst() + "\"`.\n";
    }

    private static String quoted(Collection<String> names) {
        return names.stream().map(name -> "`" + name + "`").collect(joining(", "));
    }

    private static Stream<Entry> selfCheck(KeyedAssignment assignment) throws IOException {
        List<Entry> files = new ArrayList<>();
        for (Path jar : Jars.installed().ofSelfCheck()) {
            Bundle library = Bundle.read(jar);
            boolean families = jar.equals(Jars.installed().families());
            library.classes().stream()
                    .filter(file -> families
                            ? OF_FAMILIES.matcher(file.path()).matches()
                            : !WARM_UP.matcher(file.path()).matches())
                    .forEach(files::add);
            library.under("META-INF/")
                    .filter(file -> file.path().matches("(LICENSE|NOTICE).*"))
                    .forEach(notice -> files.add(
                            new Entry("META-INF/" + jar.getFileName() + "-" + notice.path(), notice.content())));
        }
        Settings settings = assignment.assignmentPackage().settings();
        ByteArrayOutputStream key = new ByteArrayOutputStream();
        new Encoder(key)
                .write(
                        KitKey.class,
                        new KitKey(
                                assignment.key().withoutHidden().withoutTests(),
                                settings.feedback(),
                                settings.limits().methodTime().toSeconds()));
        files.add(new Entry(KitKey.PATH, key.toByteArray()));
        files.add(Bundle.file(
                "META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMain-Class: " + Submit.class.getName() + "\n"));
        return files.stream();
    }
}
