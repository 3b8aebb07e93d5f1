package org.pathmark.builtin.design.wrong;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Keeps the first city in place, and by mistake the last too. */
@Mistake(method = "tourNeighbor", cause = "positions-never-move")
public final class LastCityStays extends DesignTextbook {
    @Override
    public int[] tourNeighbor(int[] tour, RandomGenerator random) {
        int[] next = tour.clone();
        int[] middle = super.tourNeighbor(Arrays.copyOfRange(tour, 1, tour.length - 1), random);
        System.arraycopy(middle, 0, next, 1, middle.length);
        return next;
    }
}
