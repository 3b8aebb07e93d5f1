package org.pathmark.builtin.design.wrong;

import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Takes higher energy for better. */
@Mistake(method = "knapsackEnergy", cause = "sign-flipped")
public final class ValueAsEnergy extends DesignTextbook {
    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        return -super.knapsackEnergy(taken, knapsack);
    }
}
