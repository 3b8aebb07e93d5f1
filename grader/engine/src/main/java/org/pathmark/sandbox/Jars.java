package org.pathmark.sandbox;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** The folder of Pathmark's own jars that are mounted in sandboxes. */
public record Jars(Path folder) {
    /** Returns the folder that the launcher names in the property {@code pathmark.lib}. */
    public static Jars installed() {
        return new Jars(Path.of(
                requireNonNull(System.getProperty("pathmark.lib"), "pathmark.lib is not set; use bin/pathmark")));
    }

    public Path api() {
        return jar("api");
    }

    public Path authoring() {
        return jar("authoring");
    }

    public Path builtin() {
        return jar("builtin");
    }

    public Path runner() {
        return jar("runner");
    }

    public Path judge() {
        return jar("judge");
    }

    public Path staff() {
        return jar("staff");
    }

    private Path jar(String name) {
        return folder.resolve("pathmark-" + name + ".jar");
    }
}
