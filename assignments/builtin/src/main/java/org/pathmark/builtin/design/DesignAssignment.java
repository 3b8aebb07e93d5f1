package org.pathmark.builtin.design;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.Design;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.authoring.Outline;

/** A formulation of water jugs, and annealers of the student's own design, for tours and for knapsack. */
public final class DesignAssignment implements Assignment {
    private static final int STEPS = 5000;
    private static final int CITIES = 20;
    private static final int ITEMS = 40;

    @Override
    public Outline outline(RandomGenerator secret) {
        return Outline.of(
                new Reference(),
                FormulationPart.of(Design.class, "jugs")
                        .on("two-jugs", List.of(4, 3), 2)
                        .on("three-jugs", List.of(8, 5, 3), 4)
                        .on("equal-jugs", List.of(5, 5, 7), 6)
                        .onHidden("hidden-two", List.of(secret.nextInt(7, 13), 13), secret.nextInt(1, 7))
                        .onHidden("hidden-three", List.of(6, 11, secret.nextInt(7, 11)), secret.nextInt(1, 6)),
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
