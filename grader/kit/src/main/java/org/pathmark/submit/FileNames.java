package org.pathmark.submit;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Compares the names that people give their files with one that an assignment asks for. */
public final class FileNames {
    private static final String CANVAS_PREFIX = "(.*_\\d+_\\d{3,}_)?";

    /** What browsers, file managers and Canvas add to the name of a second copy. */
    private static final String COPY_SUFFIX = "( ?\\(\\d{1,3}\\)|[ -]\\d{1,3}|( -)? copy){0,3}";

    private static final Pattern SEPARATOR = Pattern.compile("[ _-]");

    private FileNames() {}

    /** Returns a file's name without its folders. */
    public static String base(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns what follows a name's last dot, in lower case. */
    public static String extension(String path) {
        String name = plain(path);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    /** Returns what comes before a name's last dot, in lower case. */
    public static String stem(String path) {
        String name = plain(path);
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** Tells whether a file has just that name, but for letter case and folders. */
    public static boolean isExactly(String asked, String path) {
        return plain(asked).equals(plain(path));
    }

    /** Returns a test for a name, and for what becomes of it when its file is saved, copied or downloaded. */
    public static Predicate<String> spellingsOf(String asked) {
        String stem = SEPARATOR.splitAsStream(stem(asked)).map(Pattern::quote).collect(joining("[ _-]?"));
        String extension = "\\." + Pattern.quote(extension(asked));
        // An editor that hides extensions adds its own to the one that was typed.
        Pattern spellings =
                Pattern.compile(CANVAS_PREFIX + stem + COPY_SUFFIX + extension + "(" + extension + "|\\.txt)?");
        return path -> spellings.matcher(plain(path)).matches();
    }

    /** macOS stores an accent apart from its letter. */
    private static String plain(String path) {
        return Normalizer.normalize(base(path), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
