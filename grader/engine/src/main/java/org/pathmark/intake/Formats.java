package org.pathmark.intake;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Tells kinds of file apart by their first bytes, since students rename them. */
final class Formats {
    static final String PICTURE = "a picture";

    private static final Map<String, String> UNREADABLE = Map.of(
            "Rar!", "a RAR archive",
            "7z\u00bc\u00af", "a 7-Zip archive",
            "\u001f\u008b", "a gzip or tar.gz archive",
            "%PDF", "a PDF",
            "{\\rtf", "a rich-text document",
            "\u0089PNG", PICTURE,
            "\u00ff\u00d8\u00ff", PICTURE);

    static final int HEAD_BYTES = 8;

    private Formats() {}

    static boolean isZip(byte[] content) {
        return head(content).startsWith("PK\3\4") || head(content).startsWith("PK\5\6");
    }

    static boolean isClass(byte[] content) {
        return head(content).startsWith("\u00ca\u00fe\u00ba\u00be");
    }

    /** Editors that hide extensions save Solution.java as Solution.java.txt. */
    static boolean isSource(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        return lower.endsWith(".java") || lower.endsWith(".java.txt");
    }

    static boolean isNamedAsArchive(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        return lower.endsWith(".jar") || lower.endsWith(".zip");
    }

    /** Names a format that Pathmark knows it cannot read. */
    static Optional<String> unreadable(byte[] content) {
        return UNREADABLE.entrySet().stream()
                .filter(format -> head(content).startsWith(format.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static String head(byte[] content) {
        return new String(content, 0, Math.min(content.length, HEAD_BYTES), StandardCharsets.ISO_8859_1);
    }
}
