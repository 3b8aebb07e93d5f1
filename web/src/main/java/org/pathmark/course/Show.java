package org.pathmark.course;

import org.jspecify.annotations.Nullable;
import org.pathmark.report.Words;

/** How pages write numbers. One that is missing is empty. */
public final class Show {
    private Show() {}

    public static String points(@Nullable Number score) {
        return score == null ? "" : Words.number(score.doubleValue());
    }

    /** Writes points that are added or taken away. */
    public static String signed(double points) {
        return (points < 0 ? "−" : points > 0 ? "+" : "") + Words.number(Math.abs(points));
    }
}
