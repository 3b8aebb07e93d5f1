package org.pathmark.cli;

import java.nio.file.Path;
import java.util.Map;

/** Where the commands keep things. */
final class Folders {
    private Folders() {}

    static Path keyCache(Map<String, String> environment) {
        String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
        return (cache.isEmpty()
                        ? Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache")
                        : Path.of(cache))
                .resolve("pathmark/keys");
    }
}
