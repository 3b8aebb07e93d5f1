package org.pathmark.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;

/** Files in memory, by path, that are never changed. */
public record Bundle(SortedMap<String, byte[]> files) {
    public static Bundle of(Stream<Entry> entries) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        entries.forEach(entry -> files.put(entry.path(), entry.content()));
        return new Bundle(files);
    }

    public static Bundle read(Path jar) throws IOException {
        return unzip(Files.readAllBytes(jar));
    }

    /** Reads an archive of our own making. */
    public static Bundle unzip(byte[] archive) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), zip.readAllBytes());
                }
            }
        }
        return new Bundle(files);
    }

    /** Returns one of Pathmark's own resources, by its path below {@code org/pathmark}. */
    public static Optional<String> resource(String path) {
        try (InputStream in = Bundle.class.getResourceAsStream("/org/pathmark/" + path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Entry file(String path, String text) {
        return new Entry(path, text.getBytes(UTF_8));
    }

    public Stream<Entry> entries() {
        return files.entrySet().stream().map(file -> new Entry(file.getKey(), file.getValue()));
    }

    public List<Entry> classes() {
        return entries()
                .filter(file -> file.path().endsWith(".class") && !file.path().endsWith("-info.class"))
                .toList();
    }

    /** Returns the files below a folder, with paths that start from it. */
    public Stream<Entry> under(String folder) {
        return entries()
                .filter(file -> file.path().startsWith(folder))
                .map(file -> new Entry(file.path().substring(folder.length()), file.content()));
    }

    public Optional<String> text(String path) {
        return Optional.ofNullable(files.get(path)).map(content -> new String(content, UTF_8).replace("\uFEFF", ""));
    }

    public Bundle with(Stream<Entry> more) {
        return of(Stream.concat(entries(), more));
    }

    public byte[] zip() {
        return Upload.zipOf("", entries().toList()).content();
    }

    /** Writes the files into a folder that is new or empty. */
    public void writeTo(Path folder) throws IOException {
        for (Entry file : entries().toList()) {
            Path target = folder.resolve(file.path()).normalize();
            if (!target.startsWith(folder.normalize())) {
                throw new IOException(file.path() + " would be written outside " + folder);
            }
            Files.createDirectories(target.getParent());
            Files.write(target, file.content(), StandardOpenOption.CREATE_NEW);
        }
    }
}
