package org.pathmark.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.pathmark.slice.CommentsAndLiterals;
import org.pathmark.wire.Entry;

/** Tells from their text which sources are tests. */
final class TestSources {
    private static final Pattern FRAMEWORK =
            Pattern.compile("\\b(org\\.(junit|testng|assertj|hamcrest)|junit\\.framework|net\\.jqwik)\\.");

    private TestSources() {}

    static boolean usesFramework(Entry source) {
        return FRAMEWORK.matcher(code(source)).find();
    }

    /** Returns a source without its comments, strings and characters. */
    static String code(Entry source) {
        String text = new String(source.content(), UTF_8).replace("\uFEFF", "");
        StringBuilder code = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int end = CommentsAndLiterals.end(text, at);
            code.append(end == at ? text.charAt(at) : '\n');
            at = Math.max(end, at + 1);
        }
        return code.toString();
    }
}
