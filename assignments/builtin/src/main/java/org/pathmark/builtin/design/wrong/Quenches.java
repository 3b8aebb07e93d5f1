package org.pathmark.builtin.design.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Cools by a tenth at each step. */
@Mistake(method = "tourTemperature", cause = "cools-too-fast")
public final class Quenches extends DesignTextbook {
    @Override
    public double tourTemperature(int step, int steps, double[][] distances) {
        return 100 * Math.pow(0.9, step);
    }
}
