package org.pathmark.builtin.design.wrong;

import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Divides the step by the steps in whole numbers. */
@Mistake(method = "knapsackTemperature", cause = "never-cools")
public final class WholeNumberProgress extends DesignTextbook {
    @Override
    public double knapsackTemperature(int step, int steps, Knapsack knapsack) {
        int progress = step / steps;
        return 500 * Math.pow(0.01, progress);
    }
}
