package org.pathmark.intake;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.pathmark.wire.Entry;

/**
 * Walks an upload's files within limits, and reads those that are wanted, each into one array of its own size. An
 * archive inside another is opened from a temporary file. No path in an upload is ever written to.
 */
final class Unpacker {
    private static final String WHAT_TO_SEND = " Send a jar, a zip, or your .java files.";

    /** Is asked about every file that is not ignored. One in an archive has a path such as {@code lib/a.jar/b/C.class}. */
    interface Choice {
        boolean wants(String path, int size);
    }

    /**
     * The files that were wanted.
     *
     * @param unreadable for each inner archive that had to be left out, what is wrong with it
     */
    record Unpacked(List<Entry> files, List<String> unreadable) {}

    /** Is shown the same files, and may copy each while it is. */
    interface Visitor {
        void visit(String path, int size, Content content) throws Unreadable, IOException;
    }

    private final List<Entry> files;
    private final List<String> unreadable = new ArrayList<>();
    private final Visitor visitor;
    private final UnpackLimits limits;

    private Unpacker(Visitor visitor, List<Entry> files, UnpackLimits limits) {
        this.visitor = visitor;
        this.files = files;
        this.limits = limits;
    }

    static Unpacked unpack(Upload upload, Choice choice) throws Rejection, IOException {
        try {
            return walk(upload, choice);
        } catch (Unreadable e) {
            throw new Rejection(e.reason());
        }
    }

    /** Does the same, but rejects only an upload that is past a limit on unpacking. */
    static Unpacked walk(Upload upload, Choice choice) throws Rejection, Unreadable, IOException {
        try (UnpackLimits limits = new UnpackLimits()) {
            List<Entry> files = new ArrayList<>();
            Visitor reader = (path, size, content) -> {
                if (choice.wants(path, size)) {
                    files.add(new Entry(path, read(size, content)));
                }
            };
            Unpacker unpacker = new Unpacker(reader, files, limits);
            if (upload instanceof Upload.InMemory file) {
                unpacker.single(file.name(), new SeekableInMemoryByteChannel(file.content()));
            } else if (upload instanceof Upload.OnDisk disk && Files.isDirectory(disk.path())) {
                unpacker.folder(disk.path(), "");
            } else if (upload instanceof Upload.OnDisk disk) {
                try (SeekableByteChannel channel = Files.newByteChannel(disk.path())) {
                    unpacker.single(disk.path().getFileName().toString(), channel);
                }
            }
            return new Unpacked(unpacker.files, unpacker.unreadable);
        }
    }

    /** Shows a visitor an archive's files, and returns what is wrong with each inner archive that is left out. */
    static List<String> visit(String name, SeekableByteChannel archive, Visitor visitor)
            throws Rejection, Unreadable, IOException {
        try (UnpackLimits limits = new UnpackLimits()) {
            Unpacker unpacker = new Unpacker(visitor, new ArrayList<>(), limits);
            unpacker.single(name, archive);
            return unpacker.unreadable;
        }
    }

    /** Does the same for a folder. */
    static List<String> visit(Path folder, Visitor visitor) throws Rejection, Unreadable, IOException {
        try (UnpackLimits limits = new UnpackLimits()) {
            Unpacker unpacker = new Unpacker(visitor, new ArrayList<>(), limits);
            unpacker.folder(folder, "");
            return unpacker.unreadable;
        }
    }

    private void single(String name, SeekableByteChannel channel) throws Rejection, Unreadable, IOException {
        byte[] head = head(channel);
        Optional<String> format = Formats.unreadable(head);
        if (channel.size() > Upload.MOST_BYTES) {
            throw new Unreadable(
                    name + " is over the limit of " + (Upload.MOST_BYTES >> 20) + " MiB." + UnpackLimits.WHAT_TO_DROP);
        } else if (head.length == 0) {
            throw new Unreadable(name + " is empty. Save or build it again, and send that.");
        } else if (format.isPresent()) {
            throw new Unreadable(name + " is " + format.get() + ", which the grader cannot read." + WHAT_TO_SEND);
        } else if (Formats.isZip(head)) {
            archive(name, "", channel, 1);
        } else if (Formats.isClass(head) || Formats.isSource(name)) {
            file(name, channel);
        } else {
            throw new Unreadable(name + " is not an archive or a Java file." + WHAT_TO_SEND);
        }
    }

    /** Links are not followed: one in an unzipped submission could point at the instructor's own files. */
    private void folder(Path folder, String prefix) throws Rejection, Unreadable, IOException {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.filter(child -> !IgnoredFiles.matches(prefix + child.getFileName()))
                    .limit(UnpackLimits.MOST_FILES + 1)
                    .sorted()
                    .toList();
        }
        for (Path child : children) {
            String path = prefix + child.getFileName();
            limits.addFile(path);
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                folder(child, path + "/");
            } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                try (SeekableByteChannel channel = Files.newByteChannel(child)) {
                    if (Formats.isNamedAsArchive(path) && Formats.isZip(head(channel))) {
                        limits.addArchive(channel.size());
                        unlessUnreadable(() -> archive(path, path + "/", channel, 1));
                    } else {
                        file(path, channel);
                    }
                }
            }
        }
    }

    private void archive(String name, String prefix, SeekableByteChannel channel, int depth)
            throws Rejection, Unreadable, IOException {
        limits.addListing(Archive.records(channel), depth);
        try (Archive archive = new Archive(name, channel)) {
            for (ZipArchiveEntry entry : archive.entries()) {
                String path = prefix + Archive.pathOf(entry);
                if (path.endsWith("/") || entry.isUnixSymlink() || IgnoredFiles.matches(path)) {
                    continue;
                }
                limits.addFile(path);
                archive.requirePlain(entry);
                if (Formats.isNamedAsArchive(path) && Formats.isZip(archive.head(entry))) {
                    limits.addArchive(entry.getSize());
                    try (SeekableByteChannel copy = Files.newByteChannel(
                            Files.createTempFile("pathmark-archive", null), READ, WRITE, DELETE_ON_CLOSE)) {
                        archive.copy(entry, Channels.newOutputStream(copy));
                        unlessUnreadable(() -> archive(path, path + "/", copy, depth + 1));
                    }
                } else {
                    file(path, entry.getSize(), out -> archive.copy(entry, out));
                }
            }
        }
    }

    private interface Step {
        void run() throws Rejection, Unreadable, IOException;
    }

    /** An inner archive is taken whole or not at all. */
    private void unlessUnreadable(Step unpacking) throws Rejection, IOException {
        int before = files.size();
        UnpackLimits.Used used = limits.used();
        try {
            unpacking.run();
        } catch (Unreadable e) {
            files.subList(before, files.size()).clear();
            limits.goBackTo(used);
            unreadable.add(e.reason());
        }
    }

    interface Content {
        void writeTo(OutputStream out) throws Unreadable, IOException;
    }

    private void file(String path, SeekableByteChannel channel) throws Rejection, Unreadable, IOException {
        file(path, channel.size(), out -> fromStart(channel).transferTo(out));
    }

    private void file(String path, long size, Content content) throws Rejection, Unreadable, IOException {
        limits.addBytes(size);
        visitor.visit(path, (int) size, content);
    }

    private static byte[] read(int size, Content content) throws Unreadable, IOException {
        ByteBuffer bytes = ByteBuffer.allocate(size);
        content.writeTo(new OutputStream() {
            @Override
            public void write(int one) {
                bytes.put((byte) one);
            }

            @Override
            public void write(byte[] chunk, int from, int length) {
                bytes.put(chunk, from, length);
            }
        });
        return bytes.array();
    }

    private static byte[] head(SeekableByteChannel channel) throws IOException {
        return fromStart(channel).readNBytes(Formats.HEAD_BYTES);
    }

    private static InputStream fromStart(SeekableByteChannel channel) throws IOException {
        return Channels.newInputStream(channel.position(0));
    }
}
