package org.pathmark.builtin.design.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Never takes an item out. */
@Mistake(method = "knapsackNeighbor", cause = "only-adds")
public final class OnlyAdds extends DesignTextbook {
    @Override
    public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
        boolean[] next = taken.clone();
        next[random.nextInt(next.length)] = true;
        return next;
    }
}
