package org.pathmark.builtin.design.wrong;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Makes its move in the array that it is given. */
@Mistake(method = "tourNeighbor", cause = "changed-in-place")
public final class SwapsInPlace extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int one = random.nextInt(tour.length);
        int other = random.nextInt(tour.length);
        int city = tour[one];
        tour[one] = tour[other];
        tour[other] = city;
        return tour;
    }
}
