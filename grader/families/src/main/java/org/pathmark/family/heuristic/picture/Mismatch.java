package org.pathmark.family.heuristic.picture;

import org.pathmark.report.Picture;
import org.pathmark.report.Scene;

/**
 * A state on which h is not what another heuristic requires.
 *
 * @param other the name of that heuristic
 * @param truth h*, which is infinite where it is not known or there is no way to a goal
 */
public record Mismatch(Scene scene, int state, double h, String other, double required, double truth)
        implements Picture.OfStates {
    /** Returns a bar's length, as a share of the longest that is finite. */
    public double share(double value) {
        double longest = Double.MIN_NORMAL;
        for (double each : new double[] {h, required, truth}) {
            longest = Double.isFinite(each) ? Math.max(longest, each) : longest;
        }
        return value / longest;
    }
}
