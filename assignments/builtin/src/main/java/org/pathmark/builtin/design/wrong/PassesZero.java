package org.pathmark.builtin.design.wrong;

import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Subtracts too much at each step. */
@Mistake(method = "knapsackTemperature", cause = "below-zero")
public final class PassesZero extends DesignTextbook {
    @Override
    public double knapsackTemperature(int step, int steps, Knapsack knapsack) {
        return 100 - 0.025 * step;
    }
}
