package org.pathmark.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pathmark.wire.Entry;

/** A submission as it arrives. */
public sealed interface Upload {
    /** The largest file that is taken. A project with its history and a few libraries is a tenth of it. */
    int MOST_BYTES = 50 << 20;

    /** A jar, zip, source or class file, already in memory. */
    record InMemory(String name, byte[] content) implements Upload {}

    /** Such a file, or a project's folder. */
    record OnDisk(Path path) implements Upload {}

    /** Makes one upload of one file or several. */
    static InMemory of(List<Entry> files) {
        return files.size() == 1
                ? new InMemory(files.get(0).path(), files.get(0).content())
                : zipOf(files.size() + " files.zip", files);
    }

    /** Packs files into one archive. The same files always give the same bytes. */
    static InMemory zipOf(String name, List<Entry> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Entry file : files) {
                ZipEntry entry = new ZipEntry(file.path());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.content());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new InMemory(name, bytes.toByteArray());
    }
}
