package org.pathmark.submit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What is sent for a file or a folder. Of a folder it takes only Java's files and the named ones, so that nothing private goes by mistake. */
record SolutionArchive(String name, byte[] content, List<String> files) {
    /** The server's own limit. */
    private static final long MOST_BYTES = 50 << 20;

    private static final int MOST_ENTRIES = 50_000;
    private static final Pattern SKIPPED = Pattern.compile("(.*/)?(\\.[^/]*|node_modules|src/test|lib/pathmark-[^/]*)");
    private static final Pattern BUILT = Pattern.compile("(target|build|out|bin)/.*");
    private static final Pattern WITH_SOURCES = Pattern.compile(".*\\.java|(.*/)?libs?/[^/]*\\.jar|(.*/)?resources/.*");

    /** Takes the names of the files that the assignment asks for. */
    static SolutionArchive of(Path path, List<String> asked) throws IOException {
        String name = String.valueOf(path.toRealPath().getFileName());
        if (!Files.isDirectory(path)) {
            requireSmall(Files.size(path));
            return new SolutionArchive(name, Files.readAllBytes(path), List.of(name));
        }
        List<String> all = new ArrayList<>();
        gather(path, "", all);
        List<String> sources = all.stream()
                .filter(file -> WITH_SOURCES.matcher(file).matches()
                        && !BUILT.matcher(file).matches())
                .toList();
        List<String> code = sources.stream().anyMatch(file -> file.endsWith(".java"))
                ? sources
                : all.stream().filter(file -> file.endsWith(".class")).toList();
        List<String> chosen = Stream.concat(asked.stream().flatMap(wanted -> copies(wanted, all)), code.stream())
                .distinct()
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("There is no .java or .class file in "
                    + path.toAbsolutePath().normalize() + ". Name your project's folder, or a jar.");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String file : chosen) {
                requireSmall(bytes.size() + Files.size(path.resolve(file)));
                zip.putNextEntry(new ZipEntry(file));
                Files.copy(path.resolve(file), zip);
            }
        }
        return new SolutionArchive(name + ".zip", bytes.toByteArray(), chosen);
    }

    /** Where several could be the one, all go, and the server says so unless they are the same. */
    private static Stream<String> copies(String asked, List<String> all) {
        List<String> named = all.stream().filter(FileNames.spellingsOf(asked)).toList();
        List<String> own =
                named.stream().filter(BUILT.asMatchPredicate().negate()).toList();
        return (own.isEmpty() ? named : own).stream();
    }

    private static void gather(Path folder, String prefix, List<String> files) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            for (Path child : children.filter(each -> !Files.isSymbolicLink(each)
                            && !SKIPPED.matcher(prefix + each.getFileName()).matches())
                    .sorted()
                    .toList()) {
                String path = prefix + child.getFileName();
                if (files.size() > MOST_ENTRIES) {
                    throw new IllegalArgumentException(
                            "This folder has more than " + MOST_ENTRIES + " files. Name your project's own folder.");

                } else if (Files.isDirectory(child)) {
                    gather(child, path + "/", files);
                } else {
                    files.add(path);
                }
            }
        }
    }

    private static void requireSmall(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new IllegalArgumentException("The upload is over the limit of " + (MOST_BYTES >> 20)
                    + " MiB. Leave out data files and large libraries.");
        }
    }
}
