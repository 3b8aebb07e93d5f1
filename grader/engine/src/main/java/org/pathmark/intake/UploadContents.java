package org.pathmark.intake;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.ByteSource;
import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.pathmark.submit.FileNames;

/** Lists an upload's files, and unpacks some to disk until it is closed. No file is ever whole in memory. */
public final class UploadContents implements Closeable {
    /** The memory that an archive's list of entries takes. Longer lists take turns among themselves. */
    public static final long LISTING_BYTES = UnpackLimits.LONG_LISTING * 1024L;

    /** One file, numbered in the upload's own order, since an archive may have two of one path. */
    public record Listed(int number, String path, int size) {}

    @FunctionalInterface
    private interface Walk {
        /** Returns what is wrong with each inner archive that is left out. */
        List<String> visit(Unpacker.Visitor visitor) throws Rejection, Unreadable, IOException;
    }

    private final String name;
    private final Closer closer = Closer.create();
    private final Walk walk;

    private UploadContents(String name, Walk walk) {
        this.name = name;
        this.walk = walk;
    }

    /**
     * Opens a file that was sent.
     *
     * @param asked the names that its assignment asks for. A file of their kinds stays whole, even if it is a zip within
     */
    public static UploadContents of(String name, ByteSource content, List<String> asked) throws IOException {
        if (Documents.isDocument(name)
                || asked.stream().map(FileNames::extension).anyMatch(FileNames.extension(name)::equals)
                || !Formats.isZip(content.slice(0, Formats.HEAD_BYTES).read())) {
            return new UploadContents(name, visitor -> {
                visitor.visit(name, (int) Math.min(content.size(), Integer.MAX_VALUE), content::copyTo);
                return List.of();
            });
        }
        return new UploadContents(name, visitor -> {
            // An archive is read from its end, which a stream cannot do.
            try (SeekableByteChannel copy =
                    Files.newByteChannel(Files.createTempFile("pathmark-upload", null), READ, WRITE, DELETE_ON_CLOSE)) {
                content.copyTo(Channels.newOutputStream(copy));
                return Unpacker.visit(name, copy, visitor);
            }
        });
    }

    public static UploadContents of(Upload upload, List<String> asked) throws IOException {
        return switch (upload) {
            case Upload.InMemory(var name, var content) -> of(name, ByteSource.wrap(content), asked);
            case Upload.OnDisk(var path)
            when Files.isDirectory(path) -> new UploadContents("", visitor -> Unpacker.visit(path, visitor));
            case Upload.OnDisk(var path) -> of(String.valueOf(path.getFileName()), MoreFiles.asByteSource(path), asked);
        };
    }

    boolean isJar() {
        return FileNames.extension(name).equals("jar");
    }

    /** Passes on every file that is not clutter, and tells whether all inner archives could be read. */
    public boolean list(Consumer<Listed> listener) throws Rejection, IOException {
        int[] number = {0};
        return visit((path, size, _) -> listener.accept(new Listed(number[0]++, path, size)))
                .isEmpty();
    }

    /** Unpacks some of the files that were listed. One that is damaged is left out. */
    public Map<Listed, ByteSource> unpack(Collection<Listed> files) throws Rejection, IOException {
        Set<Listed> wanted = new HashSet<>(files);
        Map<Listed, ByteSource> unpacked = new HashMap<>();
        int[] number = {0};
        if (!wanted.isEmpty()) {
            var _ = visit((path, size, content) -> {
                Listed file = new Listed(number[0]++, path, size);
                if (wanted.contains(file)) {
                    unpacked.put(file, closer.register(TemporaryFile.of(out -> {
                        try {
                            content.writeTo(out);
                        } catch (Unreadable damaged) {
                            wanted.remove(file);
                        }
                    })));
                }
            });
        }
        unpacked.keySet().retainAll(wanted);
        return unpacked;
    }

    private List<String> visit(Unpacker.Visitor visitor) throws Rejection, IOException {
        try {
            return walk.visit(visitor);
        } catch (Unreadable e) {
            throw new Rejection(e.reason());
        }
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
