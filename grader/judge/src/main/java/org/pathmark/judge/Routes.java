package org.pathmark.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pathmark.wire.Labels;

/** Writes paths for witnesses. */
public final class Routes {
    private static final int SHOWN_IN_A_SENTENCE = 6;
    private static final int SHOWN_IN_FULL = 60;
    private static final int SHORT_LABEL = 4;

    private Routes() {}

    /** Writes a path on one line, leaving out the middle of a long one. */
    public static String brief(Labels labels, int[] path) {
        int shown = path.length > 0 && labels.get(path[0]).length() <= SHORT_LABEL
                ? 2 * SHOWN_IN_A_SENTENCE
                : SHOWN_IN_A_SENTENCE / 2;
        return String.join(" → ", abridged(labels, path, shown));
    }

    /** Writes a path with one state to a line, if it is too long for {@link #brief} to show whole. */
    public static List<String> spelledOut(String title, Labels labels, int[] path) {
        if (!brief(labels, path).contains("…")) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(title),
                        abridged(labels, path, SHOWN_IN_FULL).stream().map(label -> "  " + label))
                .toList();
    }

    private static List<String> abridged(Labels labels, int[] path, int most) {
        List<String> shown = new ArrayList<>();
        for (int at = 0; at < Math.min(path.length, most) - 1; at++) {
            shown.add(labels.get(path[at]));
        }
        if (path.length > most) {
            shown.add("…");
        }
        if (path.length > 0) {
            shown.add(labels.get(path[path.length - 1]));
        }
        return shown;
    }
}
