package org.pathmark.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.pathmark.report.Words;
import org.pathmark.wire.Entry;

/** Reads an upload into memory as a flat list of files, within limits. Nothing is ever written to disk. */
final class Unpacker {
    static final int MOST_ENTRIES = 50_000;
    static final int MOST_UNPACKED_BYTES = 100 << 20;

    /** A jar in a zip in a zip is 3. */
    static final int DEEPEST_NESTING = 4;

    private static final int LONGEST_PATH = 1000;
    private static final String WHAT_TO_SEND = " Send a jar, a zip, or your .java files.";
    private static final String WHAT_TO_DROP = " Leave out data files, videos and large libraries.";

    private final List<Entry> files = new ArrayList<>();
    private int entries;
    private int bytes;

    private final int mostBytes;
    private boolean overflowed;

    private Unpacker(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Tells whether an upload unpacks to more than so many bytes, in no more memory than that. */
    static boolean exceeds(Upload.InMemory upload, int bytes) {
        Unpacker unpacker = new Unpacker(bytes);
        try {
            unpacker.single(upload.name(), upload.content());
            return false;
        } catch (Rejection e) {
            return unpacker.overflowed;
        }
    }

    /** Returns the files of an upload. One inside an archive has a path such as {@code lib/a.jar/b/C.class}. */
    static List<Entry> unpack(Upload upload) throws Rejection, IOException {
        Unpacker unpacker = new Unpacker(MOST_UNPACKED_BYTES);
        if (upload instanceof Upload.InMemory file) {
            unpacker.single(file.name(), file.content());
        } else {
            Path path = ((Upload.OnDisk) upload).path();
            if (Files.isDirectory(path)) {
                unpacker.folder(path, "");
            } else {
                try (InputStream in = Files.newInputStream(path)) {
                    unpacker.single(path.getFileName().toString(), in.readNBytes(Upload.MOST_BYTES + 1));
                }
            }
        }
        return unpacker.files;
    }

    private void single(String name, byte[] content) throws Rejection {
        Optional<String> unreadable = Formats.unreadable(content);
        if (content.length > Upload.MOST_BYTES) {
            throw new Rejection(name + " is over the limit of " + (Upload.MOST_BYTES >> 20) + " MiB." + WHAT_TO_DROP);
        } else if (content.length == 0) {
            throw new Rejection(name + " is empty. Save or build it again, and send that.");
        } else if (unreadable.isPresent()) {
            throw new Rejection(name + " is " + unreadable.get() + ", which the grader cannot read." + WHAT_TO_SEND);
        } else if (Formats.isZip(content)) {
            archive(name, "", content, 1);
        } else if (Formats.isClass(content) || Formats.isSource(name)) {
            files.add(new Entry(name, content));
        } else {
            throw new Rejection(name + " is not an archive or a Java file." + WHAT_TO_SEND);
        }
    }

    /** Links are not followed: one in an unzipped submission could point at the instructor's own files. */
    private void folder(Path folder, String prefix) throws Rejection, IOException {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.limit(MOST_ENTRIES + 1).sorted().toList();
        }
        count(children.size());
        for (Path child : children) {
            String path = prefix + child.getFileName();
            if (isSkipped(path)) {
                continue;
            }
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                folder(child, path + "/");
            } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                try (InputStream in = Files.newInputStream(child)) {
                    keep(path, read(in, Files.size(child)), 0);
                }
            }
        }
    }

    private void archive(String name, String prefix, byte[] content, int depth) throws Rejection {
        if (depth > DEEPEST_NESTING) {
            throw new Rejection(
                    "Archives are nested more than " + DEEPEST_NESTING + " deep. Send the innermost one alone.");
        }
        count(directoryRecords(content));
        try (ZipFile zip = ZipFile.builder().setByteArray(content).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String path = prefix + entry.getName().replace('\\', '/');
                if (path.endsWith("/") || entry.isUnixSymlink() || isSkipped(path)) {
                    continue;
                }
                if (entry.getGeneralPurposeBit().usesEncryption() || !isPlainlyCompressed(entry)) {
                    throw new Rejection(
                            name + " has a password, or is compressed in an unusual way. Make a plain zip.");
                }
                try (InputStream in = zip.getInputStream(entry)) {
                    keep(path, verified(entry, read(in, entry.getSize())), depth);
                }
            }
        } catch (IOException | RuntimeException e) {
            throw new Rejection(name + " is damaged or was cut off. Make it again, and let the upload finish.");
        }
    }

    /** Other methods let an archive choose how much memory its decoder takes. */
    private static boolean isPlainlyCompressed(ZipArchiveEntry entry) {
        int deflate64 = 9;
        return entry.getMethod() == ZipEntry.STORED
                || entry.getMethod() == ZipEntry.DEFLATED
                || entry.getMethod() == deflate64;
    }

    private static byte[] verified(ZipArchiveEntry entry, byte[] content) throws ZipException {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        if (checksum.getValue() != entry.getCrc()) {
            throw new ZipException("wrong checksum");
        }
        return content;
    }

    private void keep(String path, byte[] content, int depth) throws Rejection {
        if (Formats.isNamedAsArchive(path) && Formats.isZip(content)) {
            archive(path, path + "/", content, depth + 1);
        } else {
            files.add(new Entry(path, content));
        }
    }

    /** Reads no more than the stated size. An archive that understates one then fails its checksum. */
    private byte[] read(InputStream in, long size) throws Rejection, IOException {
        if (size > mostBytes - bytes) {
            overflowed = true;
            throw new Rejection("The upload unpacks to more than the limit of " + (MOST_UNPACKED_BYTES >> 20) + " MiB."
                    + WHAT_TO_DROP);
        }
        byte[] content = new byte[(int) size];
        bytes += content.length;
        in.readNBytes(content, 0, content.length);
        return content;
    }

    private static boolean isSkipped(String path) throws Rejection {
        if (path.length() > LONGEST_PATH) {
            throw new Rejection("A file's path is over the limit of " + Words.count(LONGEST_PATH, "character")
                    + ". Use fewer folders.");
        }
        return Clutter.matches(path);
    }

    private void count(int more) throws Rejection {
        entries += more;
        if (entries > MOST_ENTRIES) {
            throw new Rejection("The upload has more than the limit of " + Words.count(MOST_ENTRIES, "file")
                    + ". Send your sources or your jar alone.");
        }
    }

    /** Bounds an archive's entries before the library builds an object for each, by counting their signature. */
    private static int directoryRecords(byte[] zip) {
        int records = 0;
        for (int at = 0; at + 3 < zip.length; at++) {
            if (zip[at] == 'P' && zip[at + 1] == 'K' && zip[at + 2] == 1 && zip[at + 3] == 2) {
                records++;
            }
        }
        return records;
    }
}
