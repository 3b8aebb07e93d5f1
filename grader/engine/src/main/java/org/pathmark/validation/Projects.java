package org.pathmark.validation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Section;
import org.pathmark.catalog.Settings;
import org.pathmark.compile.Compilation;
import org.pathmark.intake.Intake;
import org.pathmark.intake.ProjectCompiler;
import org.pathmark.intake.ProjectUpload;
import org.pathmark.intake.References;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.sandbox.Jars;
import org.pathmark.wire.Entry;

/** Turns an instructor's project, as a folder, zip or jar, into an assignment's bundle. */
public final class Projects {
    public static final String TEXTBOOK = "org/pathmark/textbook/";

    /** The assignment's page shows it for every view. */
    private static final int MOST_STARTER_BYTES = 1 << 20;

    private final ProjectCompiler compiler;
    private final ProjectLayout layout;
    private final ProjectLibraries libraries;
    private final ProjectCode code;
    private AssignmentPackage project;

    private Projects(ProjectUpload upload, ProjectCompiler compiler) throws Rejection, IOException {
        this.compiler = compiler;
        layout = new ProjectLayout(upload);
        libraries = new ProjectLibraries(upload.libraries());
        code = ProjectCode.compile(layout, libraries, compiler);
        project = AssignmentPackage.of(
                Bundle.of(Stream.of(layout.data, textbook(), code.classes()).flatMap(List::stream)));
    }

    /** Returns the reference algorithms, which a project's solutions may build on. */
    public static List<Entry> textbook() throws IOException {
        return Bundle.read(Jars.installed().builtin()).classes().stream()
                .filter(file -> file.path().startsWith(TEXTBOOK))
                .toList();
    }

    public static AssignmentPackage read(Upload upload, Intake intake) throws Rejection, IOException {
        ProjectUpload files = ProjectUpload.of(upload);
        try {
            return new Projects(files, intake.projects()).complete().withLatestMarking();
        } catch (Rejection rejection) {
            throw files.explain(rejection);
        }
    }

    private AssignmentPackage complete() throws Rejection, IOException {
        if (layout.data.stream().anyMatch(file -> file.path().startsWith(Section.FOLDER))) {
            if (layout.compiled.isEmpty()) {
                throw new Rejection("The folder " + Section.FOLDER + " is Pathmark's own. Remove it from the project.");
            }
            // The command line sends a bundle that it has built.
            return project;
        }
        Settings settings = project.settings();
        if (layout.tests.isEmpty() && !settings.classes().isEmpty()) {
            throw new Rejection("Only tests can grade the classes that the setting classes names, and the project has"
                    + " none. Put the sources of JUnit 5 tests in src/test/java.");
        }
        ProjectShares shares = new ProjectShares(settings, code.classes(), layout.data, libraries.names());
        add(Section.NAMED.listing(shares.named));
        add(Section.GIVEN.listing(List.copyOf(shares.paths)));
        Predicate<String> isPublic = project.publicFiles();
        add(code.sourcesOf(isPublic)
                .map(source -> new Entry(
                        AssignmentPackage.SOURCES + source.path() + AssignmentPackage.KEPT_SOURCE, source.content())));
        if (!layout.tests.isEmpty()) {
            ProjectTests tests = ProjectTests.compile(layout, code, shares.named, libraries, compiler);
            add(Section.TESTS.holding(tests.classes()));
            add(Section.TEST_SOURCES.holding(tests.sources()));
            add(Section.TEST_FILES.holding(layout.testData));
            addStarter(new Compilation.Starter(
                    settings.contract(), shares.named, tests.uses(shares.named), shares.withheld(isPublic)));
            addSamples(isPublic);
            // A solution in the interface's package has a refusal of its own.
            if (project.samples().stream().noneMatch(sample -> isPublic.test(Entry.pathOf(sample.className())))) {
                shares.requireClosed(isPublic);
            }
        } else if (InterfaceMethod.of(Bundle.of(code.classes().stream()), settings.contract()).stream()
                .anyMatch(declared -> declared.isOfInterface() && declared.isAbstract())) {
            add(Section.DERIVED_STARTER.holding(derive(
                    new Compilation.Starter(settings.contract(), List.of(), List.of(), shares.withheld(isPublic)))));
        }
        shares.note().ifPresent(layout.notes::add);
        addLibraries(shares);
        add(Section.NOTES.listing(List.copyOf(layout.notes)));
        return project;
    }

    /** A named class that the author's own starter lacks is derived. */
    private void addStarter(Compilation.Starter wanted) throws Rejection, IOException {
        List<Entry> derived = derive(wanted);
        List<Entry> written =
                layout.starter.stream().map(ProjectLayout::inItsPackage).toList();
        if (Bundle.of(written.stream()).size() > MOST_STARTER_BYTES) {
            throw new Rejection("The sources in starter are over the limit of " + (MOST_STARTER_BYTES >> 20)
                    + " MiB. Put tables in data files, and name those in the setting given.");
        }
        add(Section.DERIVED_STARTER.holding(derived));
        add(Section.STARTER.holding(wanted.named().isEmpty() && !written.isEmpty() ? List.of() : derived));
        add(Section.STARTER.holding(written));
    }

    private List<Entry> derive(Compilation.Starter wanted) throws Rejection, IOException {
        return compiler.starter(
                wanted, code.sources(), code.sources().isEmpty() ? code.classPath() : code.dependencies());
    }

    private void addSamples(Predicate<String> isPublic) throws Rejection, IOException {
        Set<String> own = code.paths();
        for (Map.Entry<String, List<Entry>> sample : layout.samples.entrySet()) {
            String name = "samples/" + sample.getKey().replaceFirst("/$", "");
            List<Entry> compiled = compiler.compile(sample.getValue(), code.classPath(), name + " does not compile.");
            for (Entry file : compiled) {
                if (own.contains(file.path()) && isPublic.test(file.path())) {
                    throw new Rejection(name + " has its own " + References.nameOf(file.path())
                            + ", which students get and cannot change. Remove it from the sample.");
                }
            }
            List<String> named = project.namedClasses();
            if (!named.isEmpty() && compiled.stream().noneMatch(file -> own.contains(file.path()))) {
                throw new Rejection(
                        name + " has none of " + String.join(", ", named)
                                + ", so it would be graded as the reference. Give its classes the reference's names and package.");
            }
            add(Section.SAMPLES.holding(
                    Bundle.of(compiled.stream()).within(sample.getKey()).classes()));
        }
    }

    /** Students get the libraries that solutions need. Those that no main code needs are kept with the tests. */
    private void addLibraries(ProjectShares shares) throws Rejection {
        Set<String> own = code.paths();
        List<Entry> solutions = new ArrayList<>();
        if (project.hasTests() && !libraries.names().isEmpty()) {
            solutions.addAll(project.domainClasses());
            project.samples().forEach(sample -> solutions.addAll(sample.classes()));
        }
        NavigableSet<String> given = libraries.neededBy(solutions, shares.jars, own);
        Set<String> main = project.hasTests() ? libraries.neededBy(code.classes(), given, own) : libraries.names();
        NavigableSet<String> ofTests = new TreeSet<>(libraries.names());
        ofTests.removeAll(main);
        ProjectUpload.requirePortable(libraries.classes(given));
        NavigableSet<String> givenPaths = new TreeSet<>(shares.paths);
        libraries.classesBeside(own, given).forEach(file -> givenPaths.add(file.path()));
        add(libraries.classesBeside(own, main).stream());
        add(Section.GIVEN.listing(List.copyOf(givenPaths)));
        add(Section.LIBRARY_FILES.holding(libraries.files(given)));
        add(Section.TEST_LIBRARIES.holding(libraries.classesBeside(own, ofTests)));
        add(Section.TEST_LIBRARIES.holding(libraries.files(ofTests)));
        layout.notes.addAll(libraries.notes(given));
    }

    private void add(Stream<Entry> files) {
        project = new AssignmentPackage(project.settings(), project.bundle().with(files));
    }
}
