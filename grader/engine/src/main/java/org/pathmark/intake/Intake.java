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
    /** What is kept about a file beside its content and its path, with room to spare. */
    private static final int BYTES_PER_FILE = 500;

    private final Compilers compilers;
    private final int release;

    /** Takes the Java release that the sandbox runs. */
    public Intake(Compilers compilers, int release) {
        this.compilers = compilers;
        this.release = release;
    }

    /**
     * Bounds the heap that an upload's files take once it is admitted, apart from the upload itself. It goes by the
     * sizes that archives state, to which unpacking holds them, and keeps none of the files.
     */
    public static long unpackedBytes(Upload upload) throws IOException {
        long[] total = {0};
        try {
            Unpacker.walk(upload, (path, size) -> {
                total[0] += size + 2L * path.length() + BYTES_PER_FILE;
                return false;
            });
            return total[0];
        } catch (Unreadable e) {
            return total[0];
        } catch (Rejection pastALimit) {
            // Unpacking may get further than this, by leaving out an archive whose files fail their checksums.
            return Math.max(total[0], UnpackLimits.MOST_BYTES);
        }
    }

    public Program admit(Upload upload, Contract contract) throws Rejection, IOException {
        UploadFiles contents = UploadFiles.of(upload, release);
        try {
            return admit(contents, contract);
        } catch (Rejection rejection) {
            throw contents.explain(rejection);
        }
    }

    private Program admit(UploadFiles contents, Contract contract) throws Rejection, IOException {
        Classes sent = new Classes(contents.classes());
        if (contents.sources().isEmpty()) {
            return fromClasses(sent, contract, contents);
        }
        Set<ClassInfo> stale = contents.superseded();
        List<ClassInfo> current = contents.classes().stream()
                .filter(info -> !stale.contains(info))
                .toList();
        Compilation.Result result = compilers.compile(new Compilation(
                new Compilation.Solution(contract.simpleName(), contract.named(), List.copyOf(given(contract))),
                contents.sources(),
                Stream.concat(contract.domain().stream(), new Classes(current).entries().stream())
                        .toList()));
        List<ClassInfo> compiled = ClassInfo.readAll(result.files());
        Classes all =
                new Classes(Stream.concat(compiled.stream(), current.stream()).toList());
        Set<String> fresh = compiled.stream().map(ClassInfo::name).collect(Collectors.toSet());
        List<ClassInfo> solutions = contract.solutions(all).stream()
                .filter(info -> fresh.contains(info.name()))
                .toList();
        List<ClassInfo> prebuilt = contract.solutions(sent);
        if (solutions.isEmpty()
                && !prebuilt.isEmpty()
                && !result.sawSolution()
                && prebuilt.stream().noneMatch(stale::contains)) {
            // The sources are something else's, such as tests or a library's, and the solution came compiled.
            return fromClasses(sent, contract, contents);
        }
        if (!contract.named().isEmpty()
                && !result.sawSolution()
                && !result.errors().isEmpty()) {
            // Errors in files that are not asked for would mislead.
            contents.requireIntact();
            throw new NamedClasses(contract.named())
                    .noneAmong(contents.sources().stream()
                            .map(file -> file.path().replaceAll(".*/|\\..*", ""))
                            .toList());
        }
        requireCompiled(result, contents);
        return program(contract, choose(solutions, all, contract, contents), all, fresh, contents);
    }

    private static List<ClassInfo> choose(
            List<ClassInfo> solutions, Classes classes, Contract contract, UploadFiles contents) throws Rejection {
        if (solutions.isEmpty()) {
            contents.requireIntact();
        }
        return contract.choose(solutions, classes);
    }

    /** Returns the classes of which an upload's own copies are left out. Named classes often lie beside such copies. */
    private static Set<String> given(Contract contract) {
        return contract.named().isEmpty()
                ? Set.of()
                : contract.domain().stream()
                        .map(file -> References.nameOf(file.path()))
                        .collect(Collectors.toSet());
    }

    public ProjectCompiler projects() {
        return new ProjectCompiler(compilers);
    }

    private static void requireCompiled(Compilation.Result result, UploadFiles contents) throws Rejection {
        if (!result.errors().isEmpty()) {
            contents.requireIntact();
            throw new Rejection("Your code does not compile.\n\n" + String.join("\n\n", result.errors()));
        }
    }

    private Program fromClasses(Classes classes, Contract contract, UploadFiles contents) throws Rejection {
        contents.requireCode();
        return program(
                contract,
                choose(contract.solutions(classes), classes, contract, contents),
                classes,
                Set.of(),
                contents);
    }

    private Program program(
            Contract contract, List<ClassInfo> chosen, Classes classes, Set<String> justCompiled, UploadFiles contents)
            throws Rejection {
        for (ClassInfo solution : chosen) {
            classes.requireOneVersion(solution, justCompiled);
            ResourceNames.requireReadable(solution, classes, contents.resources());
            Optional<String> unloadable = whyUnloadable(solution);
            if (unloadable.isPresent()) {
                throw new Rejection(unloadable.get());
            }
        }
        Set<String> given = given(contract);
        // A class that cannot load is left out, and matters only if it turns out to be needed.
        Stream<Entry> loadable = classes.all().stream()
                .filter(info -> whyUnloadable(info).isEmpty() && !given.contains(info.name()))
                .map(ClassInfo::entry);
        // A program's files lie in its own heap, where a report would take the room of a search.
        Stream<Entry> data = contents.resources().stream()
                .filter(file -> !Documents.isWriteUp(file.path()) || Documents.isForCode(file.path()));
        List<Entry> files = Stream.concat(data, loadable).toList();
        List<String> names = chosen.stream().map(ClassInfo::name).toList();
        return contract.named().isEmpty() ? new Program(names.getFirst(), files) : new Program("", names, files);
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
                        + ", which is missing from the upload, is damaged, or was compiled with preview features or for a Java newer than "
                        + release
                        + ". If it is your own, send all of your files. If it is a library's, put the library's jar in the upload, undamaged, or do without it.");
    }
}
