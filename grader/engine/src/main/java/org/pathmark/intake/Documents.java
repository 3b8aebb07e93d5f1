package org.pathmark.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.pathmark.submit.FileNames;

/** Knows the kinds of file that people read and the grader does not: write-ups, tables, texts and pictures. */
public final class Documents {
    private static final Set<String> WRITE_UPS = Set.of("pdf", "doc", "docx", "odt", "rtf", "pages", "pptx", "odp");
    private static final Set<String> ZIPPED = Set.of("docx", "odt", "pptx", "odp", "xlsx", "ods");
    private static final Set<String> PICTURES = Set.of("png", "jpg", "jpeg", "gif", "webp");
    private static final Set<String> TEXTS = Set.of("txt", "md", "csv", "tsv", "tex", "svg", "ipynb");

    private static final Pattern BUILT = Pattern.compile("(?i)(^|/)(target|build|out|bin)/|\\.jar/");
    private static final Pattern FOR_CODE = Pattern.compile("(?i)(^|/)(resources|libs?|META-INF)/");
    private static final Pattern OTHER_PICTURE = Pattern.compile("(?s)GIF8[79]a|RIFF....WEBP");

    /** A PDF's readers look this far for its signature. */
    private static final int HEAD_BYTES = 1024;

    private Documents() {}

    public static boolean isDocument(String path) {
        String kind = FileNames.extension(path);
        return !Formats.isSource(path)
                && (isWriteUp(path) || ZIPPED.contains(kind) || PICTURES.contains(kind) || TEXTS.contains(kind));
    }

    static boolean isWriteUp(String path) {
        return WRITE_UPS.contains(FileNames.extension(path));
    }

    /** Tells whether a file is a document, and is neither a build's copy nor a library's. */
    public static boolean isAuthors(String path) {
        return isDocument(path) && !isBuilt(path) && !path.contains("META-INF/");
    }

    /** Tells whether a file lies where a build leaves its copies. */
    static boolean isBuilt(String path) {
        return BUILT.matcher(path).find();
    }

    /** Tells whether a file lies where code keeps its data and its libraries. */
    static boolean isForCode(String path) {
        return FOR_CODE.matcher(path).find();
    }

    /** Says what a file is and how to mend that, if it is plainly not what a name says. */
    static Optional<String> fault(String name, ByteSource content) throws IOException {
        byte[] head = content.slice(0, HEAD_BYTES).read();
        if (head.length == 0) {
            return Optional.of("is empty. Save it again.");
        }
        String kind = FileNames.extension(name);
        String text = new String(head, ISO_8859_1);
        Optional<String> format = format(head, text);
        String wanted = kind.toUpperCase(Locale.ROOT);
        boolean fits;
        if (kind.equals("pdf")) {
            fits = !Formats.isZip(head) && text.contains("%PDF-");
        } else if (PICTURES.contains(kind)) {
            fits = format.equals(Optional.of(Formats.PICTURE));
        } else if (ZIPPED.contains(kind)) {
            fits = Formats.isZip(head);
        } else {
            fits = !TEXTS.contains(kind) || format.isEmpty();
        }
        return fits
                ? Optional.empty()
                : Optional.of(format.map(what -> "is " + what + ", and not").orElse("is not") + " a " + wanted
                        + " file. Renaming does not convert a file: export or save it as " + wanted + ".");
    }

    private static Optional<String> format(byte[] head, String text) {
        if (Formats.isZip(head) || text.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            return Optional.of("an office document or a zip");
        }
        return OTHER_PICTURE.matcher(text).lookingAt() ? Optional.of(Formats.PICTURE) : Formats.unreadable(head);
    }
}
