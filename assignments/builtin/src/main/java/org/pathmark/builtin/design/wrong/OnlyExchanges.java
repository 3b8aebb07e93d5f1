package org.pathmark.builtin.design.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.api.Knapsack;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Only exchanges one item for another. */
@Mistake(method = "knapsackNeighbor", cause = "keeps-the-count")
public final class OnlyExchanges extends DesignTextbook {
    @Override
    public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
        int one = random.nextInt(taken.length);
        int other = random.nextInt(taken.length);
        boolean[] next = taken.clone();
        next[one] = taken[other];
        next[other] = taken[one];
        return next;
    }
}
