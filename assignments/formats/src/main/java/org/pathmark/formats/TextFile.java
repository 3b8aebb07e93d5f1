package org.pathmark.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A file's name and its text, which is UTF-8. */
public record TextFile(String name, String text) {
    /** Ten times the largest map or road network that can be graded. */
    public static final int MOST_BYTES = 32 << 20;

    public static TextFile read(Path path) throws IOException {
        String name = path.getFileName().toString();
        if (Files.size(path) > MOST_BYTES) {
            throw new BadFileException(name + " is over the limit of " + (MOST_BYTES >> 20) + " MiB");
        }
        return of(name, Files.readAllBytes(path));
    }

    public static TextFile of(String name, byte[] content) throws BadFileException {
        try {
            return new TextFile(
                    name, UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString());
        } catch (CharacterCodingException e) {
            throw new BadFileException(name + " is not UTF-8 text. Save it as UTF-8");
        }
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

    BadFileException fault(String cause) {
        return new BadFileException(name + ": " + cause);
    }
}
