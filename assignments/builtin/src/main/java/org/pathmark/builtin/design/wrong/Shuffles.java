package org.pathmark.builtin.design.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Proposes a new random tour at each step. */
@Mistake(method = "tourNeighbor", cause = "move-too-large")
public final class Shuffles extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int[] next = new int[tour.length];
        for (int at = 0; at < tour.length; at++) {
            int other = random.nextInt(at + 1);
            next[at] = next[other];
            next[other] = tour[at];
        }
        return next;
    }
}
