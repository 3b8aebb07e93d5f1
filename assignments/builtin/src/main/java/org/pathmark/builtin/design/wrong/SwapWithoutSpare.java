package org.pathmark.builtin.design.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Swaps two cities without keeping the first aside. */
@Mistake(method = "tourNeighbor", cause = "city-overwritten")
public final class SwapWithoutSpare extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int one = random.nextInt(tour.length);
        int other = random.nextInt(tour.length);
        int[] next = tour.clone();
        next[one] = next[other];
        next[other] = next[one];
        return next;
    }
}
