package org.pathmark.grading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.pathmark.report.Picture;

/** Shares a report's room for pictures equally among its methods. Hidden cases take only what visible ones leave. */
final class Album {
    private static final int BYTES = 135_000;

    private final int share;
    private final Map<String, Integer> left = new HashMap<>();

    Album(int methods) {
        share = BYTES / Math.max(1, methods);
    }

    /** Returns the pictures if their method has any room left, so that its first are never too large. */
    List<Picture> take(String method, Supplier<List<Picture>> pictures) {
        int room = left.getOrDefault(method, share);
        List<Picture> taken = room > 0 ? pictures.get() : List.of();
        left.put(method, room - taken.stream().mapToInt(Picture::weight).sum());
        return taken;
    }
}
