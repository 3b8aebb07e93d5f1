package org.pathmark.builtin.design.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;

/** Forgets the way home. */
@Mistake(method = "tourEnergy", cause = "open-tour")
public final class OpenTour extends DesignTextbook {
    @Override
    public double tourEnergy(int[] tour, double[][] distances) {
        return super.tourEnergy(tour, distances) - distances[tour[tour.length - 1]][tour[0]];
    }
}
