package org.pathmark.intake;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathmark.compile.Compilation;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Program;

/** Makes a program of an upload. Where sources and class files disagree, the sources win. */
public final class Intake {
    private final Compilers compilers;
    private final int release;

    /** Takes the Java release that the sandbox runs. */
    public Intake(Compilers compilers, int release) {
        this.compilers = compilers;
        this.release = release;
    }

    public Program admit(Upload upload, Contract contract) throws Rejection, IOException {
        Contents contents = Contents.of(Unpacker.unpack(upload));
        Classes sent = new Classes(contents.classes());
        if (contents.sources().isEmpty()) {
            return fromClasses(sent, contract, contents);
        }
        Compilation.Result result =
                compilers.compile(new Compilation(contract.simpleName(), contents.sources(), sent.entries()));
        List<ClassInfo> compiled = result.classes().stream()
                .map(ClassInfo::read)
                .flatMap(Optional::stream)
                .toList();
        Classes all = new Classes(
                Stream.concat(compiled.stream(), sent.all().stream()).toList());
        Set<String> fresh = compiled.stream().map(ClassInfo::name).collect(Collectors.toSet());
        List<ClassInfo> solutions = contract.solutions(all).stream()
                .filter(info -> fresh.contains(info.name()))
                .toList();
        List<ClassInfo> prebuilt = contract.solutions(sent);
        if (solutions.isEmpty() && !prebuilt.isEmpty() && !result.sawSolution() && !contents.hasSourceOf(prebuilt)) {
            // The sources are something else's, such as tests or a library's, and the solution came compiled.
            return fromClasses(sent, contract, contents);
        }
        if (!result.errors().isEmpty()) {
            contents.requireReadableSources();
            throw new Rejection("Your code does not compile.\n\n" + String.join("\n\n", result.errors()));
        }
        return program(contract.choose(solutions, all), all, contents);
    }

    private Program fromClasses(Classes classes, Contract contract, Contents contents) throws Rejection {
        contents.requireCode();
        ClassInfo solution = contract.choose(contract.solutions(classes), classes);
        Optional<ClassInfo> rival = classes.rivalOf(solution);
        if (rival.isPresent()) {
            throw new Rejection("There are two different versions of " + solution.name() + ": "
                    + solution.file().path() + " and " + rival.get().file().path()
                    + ". Remove the one that is out of date.");
        }
        return program(solution, classes, contents);
    }

    private Program program(ClassInfo solution, Classes classes, Contents contents) throws Rejection {
        Optional<String> unloadable = whyUnloadable(solution);
        if (unloadable.isPresent()) {
            throw new Rejection(unloadable.get());
        }
        // A class that cannot load is left out, and matters only if it turns out to be needed.
        Stream<Entry> loadable = classes.all().stream()
                .filter(info -> whyUnloadable(info).isEmpty())
                .map(ClassInfo::entry);
        return new Program(
                solution.name(),
                Stream.concat(contents.resources().stream(), loadable).toList());
    }

    private Optional<String> whyUnloadable(ClassInfo info) {
        if (info.release() > release) {
            return Optional.of(info.name() + " was compiled for Java " + info.release() + ", and the grader runs Java "
                    + release + ". Send your sources, or compile with --release " + release + ".");
        }
        return info.usesPreview()
                ? Optional.of(info.name() + " was compiled with preview features. Compile it without --enable-preview.")
                : Optional.empty();
    }

    /** Explains a class that turned out to be missing when the program ran. */
    public Rejection missing(String className) {
        return new Rejection(
                "Your code needs the class " + className
                        + ", which is not in the upload, or was compiled for a Java newer than " + release
                        + ". If it is your own, send all of your files. If it is a library's, put the library's jar in the upload, or do without it.");
    }
}
