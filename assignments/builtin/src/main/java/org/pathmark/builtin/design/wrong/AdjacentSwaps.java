package org.pathmark.builtin.design.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Swaps a city with the next one. */
@Mistake(method = "tourNeighbor", cause = "only-adjacent")
public final class AdjacentSwaps extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int at = random.nextInt(1, tour.length);
        int[] next = tour.clone();
        next[at] = tour[at - 1];
        next[at - 1] = tour[at];
        return next;
    }
}
