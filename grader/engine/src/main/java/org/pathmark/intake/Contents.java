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

    /** Tells whether a source is named as one of these classes, however broken its text. */
    boolean hasSourceOf(List<ClassInfo> compiled) {
        Set<String> names = compiled.stream()
                .map(info -> info.name().substring(info.name().lastIndexOf('.') + 1) + ".java")
                .collect(Collectors.toSet());
        return sources.stream()
                .anyMatch(
                        file -> names.contains(file.path().substring(file.path().lastIndexOf('/') + 1)));
    }

    void requireCode() throws Rejection {
        if (classes.isEmpty() && sources.isEmpty()) {
            String found =
                    resources.stream().limit(MOST_NAMED).map(Contents::describe).collect(joining(", "));
            throw new Rejection("The upload holds no .java file and no class that can be read"
                    + (found.isEmpty() ? "" : "; it has " + found)
                    + ". Send your sources, or a jar of your compiled classes.");
        }
    }

    /** Explains the flood of errors that a source in UTF-16 would give. */
    void requireReadableSources() throws Rejection {
        for (Entry source : sources) {
            byte[] content = source.content();
            if (content.length > 3 && (content[2] == 0 || content[3] == 0)) {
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
