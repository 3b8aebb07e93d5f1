package org.pathmark.builtin.design.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Cools at a rate that suits far more steps. */
@Mistake(method = "tourTemperature", cause = "cools-too-slowly")
public final class StaysHot extends DesignTextbook {
    @Override
    public double tourTemperature(int step, int steps, double[][] distances) {
        return 100 * Math.pow(0.9999, step);
    }
}
