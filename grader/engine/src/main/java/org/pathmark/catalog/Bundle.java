package org.pathmark.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A jar of assignments, read as data. */
public record Bundle(Path jar, Map<String, byte[]> files) {
    public static Bundle read(Path jar) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    files.put(entry.getName(), in.readAllBytes());
                }
            }
        }
        return new Bundle(jar, files);
    }

    String text(String path) {
        return new String(requireNonNull(files.get(path), path), UTF_8);
    }

    /** Returns the names of the top-level classes in a folder. */
    List<String> classesIn(String folder) {
        return files.keySet().stream()
                .filter(path -> path.startsWith(folder)
                        && path.substring(folder.length()).matches("\\w+\\.class"))
                .map(path -> path.substring(0, path.lastIndexOf('.')).replace('/', '.'))
                .toList();
    }
}
