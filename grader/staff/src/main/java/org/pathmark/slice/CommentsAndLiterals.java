package org.pathmark.slice;

/** Tells the parts of a Java source that are not code. The source need not compile. */
public final class CommentsAndLiterals {
    private CommentsAndLiterals() {}

    /** Returns where the comment or literal that starts at a place ends, or that place if none starts there. */
    public static int end(String text, int start) {
        if (text.startsWith("//", start)) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            return end;
        } else if (text.startsWith("/*", start)) {
            int closing = text.indexOf("*/", start + 2);
            return closing < 0 ? text.length() : closing + 2;
        } else if (text.charAt(start) != '"' && text.charAt(start) != '\'') {
            return start;
        }
        String quote = text.startsWith("\"\"\"", start) ? "\"\"\"" : text.substring(start, start + 1);
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(text.length(), at + quote.length());
    }
}
