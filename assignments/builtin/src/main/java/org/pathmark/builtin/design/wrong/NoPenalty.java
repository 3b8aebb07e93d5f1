package org.pathmark.builtin.design.wrong;

import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Ignores the capacity, though its moves go over it. */
@Mistake(method = "knapsackEnergy", cause = "no-penalty")
public final class NoPenalty extends DesignTextbook {
    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        return -value(taken, knapsack);
    }
}
