package org.pathmark.grading;

import org.pathmark.key.Key;
import org.pathmark.report.Feedback;

/**
 * All that a starter kit knows of its assignment.
 *
 * @param key the visible cases alone
 * @param seconds how long one case may run
 */
public record KitKey(Key key, Feedback feedback, long seconds) {
    /** Where it is in the kit's jar. */
    public static final String PATH = "org/pathmark/kit/visible.key";
}
