package org.pathmark.builtin.design;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.Outline;

/** Annealers of the student's own design, for tours and for knapsack. */
public final class DesignAssignment implements Assignment {
    private static final int STEPS = 5000;
    private static final int CITIES = 20;
    private static final int ITEMS = 40;

    @Override
    public Outline outline(RandomGenerator secret) {
        return Outline.of(
                new Reference(),
                AnnealerPart.of(
                        "tourNeighbor",
                        "tourEnergy",
                        "tourTemperature",
                        STEPS,
                        AnnealerPart.randomTour("cities", CITIES, new SplittableRandom(CITIES)),
                        AnnealerPart.randomTour("hidden-cities", CITIES, secret).hide()),
                AnnealerPart.of(
                        "knapsackNeighbor",
                        "knapsackEnergy",
                        "knapsackTemperature",
                        STEPS,
                        AnnealerPart.randomKnapsack("items", ITEMS, new SplittableRandom(ITEMS)),
                        AnnealerPart.randomKnapsack("hidden-items", ITEMS, secret)
                                .hide()));
    }
}
