package org.pathmark.builtin.design.wrong;

import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Charges 1 for each unit of overweight, which brings about 4 in value. */
@Mistake(method = "knapsackEnergy", cause = "weak-penalty")
public final class WeakPenalty extends DesignTextbook {
    @Override
    public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
        return excess(taken, knapsack) - value(taken, knapsack);
    }
}
