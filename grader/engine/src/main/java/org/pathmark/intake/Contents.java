package org.pathmark.intake;

import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.pathmark.wire.Entry;

/**
 * The files of an upload, sorted by what they are.
 *
 * @param classes the least deeply nested first, so that a project's own classes outrank those of its libraries
 */
record Contents(List<Entry> sources, List<ClassInfo> classes, List<Entry> resources) {
    private static final int MOST_NAMED = 3;

    static Contents of(List<Entry> files) {
        Map<ByteBuffer, Entry> sources = new LinkedHashMap<>();
        List<ClassInfo> classes = new ArrayList<>();
        List<Entry> resources = new ArrayList<>();
        for (Entry file : files) {
            if (Formats.isClass(file.content())) {
                ClassInfo.read(file).ifPresentOrElse(classes::add, () -> resources.add(file));
            } else if (Formats.isSource(file.path())) {
                // A project often holds a second copy of a source, in a backup or in its own jar.
                sources.putIfAbsent(ByteBuffer.wrap(file.content()), file);
            } else {
                resources.add(file);
            }
        }
        classes.sort(Comparator.comparing(info -> isInJar(info.file())));
        // Sources in a jar are as stale as its classes, when the project has sources of its own.
        List<Entry> loose =
                sources.values().stream().filter(file -> !isInJar(file)).toList();
        return new Contents(loose.isEmpty() ? List.copyOf(sources.values()) : loose, classes, resources);
    }

    private static boolean isInJar(Entry file) {
        return file.path().toLowerCase(Locale.ROOT).contains(".jar/");
    }

    /** Returns the class files that a source is named for, however broken its text. They are stale, and never used. */
    Set<ClassInfo> superseded() {
        Set<String> names = sources.stream()
                .map(file -> file.path().substring(file.path().lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
        return classes.stream()
                .filter(info -> !info.isLibrary() && names.contains(info.sourceName()))
                .collect(Collectors.toSet());
    }

    void requireCode() throws Rejection {
        if (classes.isEmpty() && sources.isEmpty()) {
            requireIntact();
            String found =
                    resources.stream().limit(MOST_NAMED).map(Contents::describe).collect(joining(", "));
            throw new Rejection("The upload holds no .java file and no class that can be read"
                    + (found.isEmpty() ? "" : "; it has " + found)
                    + ". Send your sources, or a jar of your compiled classes.");
        }
    }

    /** Names a file that is damaged. It is called on the way to a rejection, whose own words would mislead. */
    void requireIntact() throws Rejection {
        for (Entry file : resources) {
            if (sources.isEmpty() && file.path().endsWith(".class")) {
                throw new Rejection(file.path() + " is damaged. Compile it again, or send your sources.");
            }
        }
        for (Entry source : sources) {
            byte[] content = source.content();
            if (content.length == 0) {
                throw new Rejection(source.path() + " is empty. Save it again, or remove it.");
            } else if (content.length > 3 && (content[2] == 0 || content[3] == 0)) {
                throw new Rejection(source.path() + " is not plain text, or is saved as UTF-16. Save it as UTF-8.");
            }
        }
    }

    private static String describe(Entry file) {
        return file.path()
                + Formats.unreadable(file.content())
                        .map(format -> " (" + format + ")")
                        .orElse("");
    }
}
