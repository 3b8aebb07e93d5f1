package org.pathmark.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's name and its text, which is UTF-8 unless a byte-order mark says otherwise.
 *
 * @param mark the one that the file began with
 */
public record TextFile(String name, String text, @Nullable ByteOrderMark mark) {
    /** Ten times the largest map or road network that can be graded. */
    public static final int MOST_BYTES = 32 << 20;

    public static TextFile read(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return of(path.getFileName().toString(), in.readNBytes(MOST_BYTES + 1));
        }
    }

    public static TextFile of(String name, byte[] content) throws BadFileException {
        if (content.length > MOST_BYTES) {
            throw new BadFileException(name + " is over the limit of " + (MOST_BYTES >> 20) + " MiB");
        }
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(content)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return new TextFile(
                    name,
                    charset(in.getBOM())
                            .newDecoder()
                            .decode(ByteBuffer.wrap(content))
                            .toString(),
                    in.getBOM());
        } catch (IOException e) {
            throw new BadFileException(
                    name + " is not UTF-8 text. Save it as UTF-8, which a spreadsheet calls CSV UTF-8");
        }
    }

    private static Charset charset(@Nullable ByteOrderMark mark) {
        return mark == null ? UTF_8 : Charset.forName(mark.getCharsetName());
    }

    /** Encodes other text as this file was encoded. */
    public byte[] encode(String other) {
        return ((mark == null ? "" : "\uFEFF") + other).getBytes(charset(mark));
    }

    public TextFile(String name, String text) {
        this(name, text, null);
    }

    /** Drops a byte-order mark, and takes a no-break space for a space. */
    public TextFile {
        text = text.replace("\uFEFF", "").replace('\u00A0', ' ');
    }

    /** Returns what follows the last dot of the name, in lower case. */
    public String extension() {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns the lines that are not blank. */
    List<Line> lines() throws BadFileException {
        List<String> all = text.lines().toList();
        List<Line> lines = IntStream.range(0, all.size())
                .filter(at -> !all.get(at).isBlank())
                .mapToObj(at -> new Line(name, at + 1, all.get(at)))
                .toList();
        if (lines.isEmpty()) {
            throw fault("the file is empty");
        }
        return lines;
    }

    public BadFileException fault(String cause) {
        return new BadFileException(name + ": " + cause);
    }
}
