package org.pathmark.slice;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One file's text, with its comments found, since javac's trees leave them out. */
final class SourceText {
    private final String text;

    /** The text, with spaces for its comments and literals. */
    private final StringBuilder code;

    /** Each maps where a stretch starts to where it ends. */
    private final NavigableMap<Integer, Integer> comments = new TreeMap<>();

    private final NavigableMap<Integer, Integer> cuts = new TreeMap<>();

    SourceText(String text) {
        this.text = text;
        code = new StringBuilder(text);
        for (int at = 0, end; at < text.length(); at = Math.max(end, at + 1)) {
            end = CommentsAndLiterals.end(text, at);
            if (end > at && text.charAt(at) == '/') {
                comments.put(at, end);
            }
            for (int inside = at; inside < end; inside++) {
                code.setCharAt(inside, ' ');
            }
        }
    }

    /** Leaves a stretch out of every later copy. */
    void cut(int start, int end) {
        cuts.put(start, end);
    }

    void cutComments(Predicate<String> unwanted) {
        comments.forEach((start, end) -> {
            if (unwanted.test(text.substring(start, end))) {
                cut(start, end);
            }
        });
    }

    String copy(int start, int end) {
        StringBuilder copy = new StringBuilder();
        int at = start;
        for (Map.Entry<Integer, Integer> cut : cuts.subMap(start, end).entrySet()) {
            if (cut.getKey() >= at) {
                copy.append(text, at, cut.getKey()).append(' ');
                at = Math.min(end, cut.getValue());
            }
        }
        return copy.append(text, at, end).toString();
    }

    /** Returns the Javadoc that ends just before a place, or nothing. */
    String javadocBefore(int place) {
        Map.Entry<Integer, Integer> comment = comments.lowerEntry(place);
        return comment != null
                        && text.startsWith("/**", comment.getKey())
                        && !cuts.containsKey(comment.getKey())
                        && text.substring(comment.getValue(), place).isBlank()
                ? text.substring(comment.getKey(), comment.getValue())
                : "";
    }

    /** Returns the spaces that begin a place's line. */
    String indentAt(int place) {
        String line = text.substring(text.lastIndexOf('\n', place) + 1, place);
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** Returns the place of the brace that opens the body of the class which starts at a place. */
    int openingBrace(int start) {
        int at = start;
        for (int depth = 0; depth > 0 || code.charAt(at) != '{'; at++) {
            depth += code.charAt(at) == '(' ? 1 : code.charAt(at) == ')' ? -1 : 0;
        }
        return at;
    }
}
