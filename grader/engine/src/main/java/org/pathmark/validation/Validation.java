package org.pathmark.validation;

import static java.util.stream.Collectors.toSet;
import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pathmark.authoring.Assignment;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.DataFiles;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.catalog.Settings;
import org.pathmark.catalog.WrittenParts;
import org.pathmark.engine.Grader;
import org.pathmark.engine.TestFault;
import org.pathmark.export.tests.VisibleTests;
import org.pathmark.intake.Project;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Case;
import org.pathmark.key.Key;
import org.pathmark.sandbox.Jars;
import org.pathmark.wire.Entry;

/** Proves an assignment against its own solutions, telling {@code progress} of each step as it begins. */
public record Validation(Grader grader, Consumer<String> progress) {
    /** The assignment's page shows both for every view. */
    private static final int MOST_TEXT_BYTES = 1 << 20;

    private static final int LONGEST_LIST = 500;

    /** Returns the assignment ready to grade with, or says what its author must mend. */
    public KeyedAssignment run(AssignmentPackage assignmentPackage, long secret) throws Rejection, IOException {
        requireLayout(assignmentPackage);
        assignmentPackage.notes().forEach(progress);
        Set<String> data = DataFiles.ofDomain(assignmentPackage).contents().keySet();
        if (!data.isEmpty()) {
            progress.accept("Students get " + count(data.size(), "data file") + ": "
                    + Ascii.truncate(String.join(", ", data), LONGEST_LIST, "…"));
        }
        progress.accept("Building the answer key");
        KeyedAssignment published = grader.keys().publishNew(assignmentPackage, secret);
        progress.accept("Building it again, to see that it comes out the same");
        if (!grader.keys().comesOutTheSame(assignmentPackage, secret)) {
            throw new Rejection(
                    "The answer key came out differently the second time. Draw random numbers only from the generator that outline or a test is given,"
                            + " or from one with a fixed seed, and do not rely on the order of Set.of or Map.of.");
        }
        requireInterfaces(published);
        requireDrawn(published);
        Matcher stale = Pattern.compile("\\{\\{points\\.(\\w+)}}").matcher(published.handout());
        if (stale.find()) {
            throw new Rejection("The handout gives the points of " + stale.group(1)
                    + ", which the assignment does not have. Is it another assignment's handout?");
        }
        Matcher ruleless = Pattern.compile("\\{\\{rules\\.(\\w+)}}").matcher(published.handout());
        if (ruleless.find()) {
            throw new Rejection(AssignmentPackage.HANDOUT + " has " + ruleless.group()
                    + ", but the outline has no heuristic called " + ruleless.group(1)
                    + ". Mend the name, or take it out.");
        }
        // Cases that today's points or hiddenCases leave out are tried too, so that changing those later is safe.
        Key selected = assignmentPackage.settings().policy().select(published.built());
        KeyedAssignment whole =
                new KeyedAssignment(assignmentPackage, published.built(), selected, published.version() + "-whole");
        listLeftOut(whole);
        try {
            new SampleValidation(grader, whole, progress).run();
        } catch (TestFault fault) {
            throw new Rejection(String.valueOf(fault.getMessage()));
        }
        VisibleTests.check(published, grader.sandboxes(), progress);
        Mutants.run(grader, published, progress);
        Settings settings = assignmentPackage.settings();
        new WrittenParts(settings)
                .parts()
                .ifPresent(parts -> progress.accept("Marked by hand, on top of the cases' points: " + parts));
        if (!settings.files().isEmpty()) {
            progress.accept("Students also hand in " + String.join(", ", settings.files()));
        }
        progress.accept("Valid: " + count(published.key().cases().size(), "case") + ", worth "
                + number(published.maxScore()) + " points");
        return published;
    }

    private void listLeftOut(KeyedAssignment whole) {
        Set<String> kept = whole.key().cases().stream().map(Case::id).collect(toSet());
        List<String> left = whole.built().cases().stream()
                .map(Case::id)
                .filter(id -> !kept.contains(id))
                .toList();
        if (!left.isEmpty()) {
            progress.accept("The settings leave out " + count(left.size(), "case") + ": "
                    + Ascii.truncate(String.join(", ", left), 2 * LONGEST_LIST, "…"));
        }
    }

    /** Tries the drawing of each problem's first state. */
    private void requireDrawn(KeyedAssignment published) throws Rejection, IOException {
        List<String> states = published.built().checks().stream()
                .flatMap(check -> check.statesToDraw().stream())
                .toList();
        String fault = published.built().checks().isEmpty()
                ? ""
                : grader.renderers().draw(published, states).fault();
        if (!fault.isEmpty()) {
            throw new Rejection("The assignment's draw method failed. " + fault);
        }
    }

    /** The grader calls a solution through the API's interfaces, so a method of the same name will not do. */
    private static void requireInterfaces(KeyedAssignment published) throws Rejection, IOException {
        AssignmentPackage assignmentPackage = published.assignmentPackage();
        List<Entry> classes = Stream.concat(
                        Bundle.read(Jars.installed().api()).classes().stream(),
                        assignmentPackage.bundle().classes().stream())
                .toList();
        for (Class<?> needed : published.built().checks().stream()
                .map(check -> check.trial().contract())
                .filter(contract -> contract != Object.class)
                .distinct()
                .toList()) {
            if (!Project.isSubtype(classes, assignmentPackage.contract(), needed.getName())) {
                throw new Rejection("The outline has a part that calls solutions through " + needed.getName() + ", but "
                        + assignmentPackage.contract() + " does not extend it. Add \"extends " + needed.getSimpleName()
                        + "\" to the interface, and write its method in the reference. To grade methods with signatures of your own,"
                        + " write JUnit 5 tests in src/test/java in place of that part.");
            }
        }
    }

    private static void requireSmall(AssignmentPackage assignmentPackage) throws Rejection {
        Bundle bundle = assignmentPackage.bundle();
        if (bundle.size(AssignmentPackage.HANDOUT::equals) > MOST_TEXT_BYTES) {
            throw new Rejection(AssignmentPackage.HANDOUT + " is over the limit of " + (MOST_TEXT_BYTES >> 20)
                    + " MiB. Put pictures in files of their own.");
        } else if (bundle.size(path -> path.startsWith(AssignmentPackage.SOURCES)) > MOST_TEXT_BYTES) {
            throw new Rejection("The sources in the interface's package are over the limit of "
                    + (MOST_TEXT_BYTES >> 20) + " MiB. Put tables in data files.");
        } else if (DataFiles.ofDomain(assignmentPackage).size() > DataFiles.MOST_BYTES) {
            throw new Rejection(
                    "The data files in the interface's package are over the limit of " + (DataFiles.MOST_BYTES >> 20)
                            + " MiB. Move those that students' code does not need to another package.");
        }
    }

    private static void requireLayout(AssignmentPackage assignmentPackage) throws Rejection {
        requireSmall(assignmentPackage);
        if (assignmentPackage.rightSamples().isEmpty()) {
            throw new Rejection("There is no reference solution: no class without @Mistake implements "
                    + assignmentPackage.contract() + ".");
        }
        Stream<String> secret = Stream.concat(
                assignmentPackage.samples().stream().map(Sample::className),
                Project.implementers(assignmentPackage.bundle().classes(), Assignment.class.getName()).stream());
        Optional<String> exposed = secret.filter(
                        name -> !name.isEmpty() && assignmentPackage.isPublic(Entry.pathOf(name)))
                .findFirst();
        if (exposed.isPresent()) {
            throw new Rejection(
                    exposed.get() + " is in the interface's package, all of which students get. Move it to another.");
        }
        for (String address : Images.addresses(assignmentPackage)) {
            if (Images.path(assignmentPackage, address).isEmpty()) {
                throw new Rejection("The handout shows " + address
                        + ", which is not an image in the project. Pages load nothing from another host.");
            }
        }
    }
}
