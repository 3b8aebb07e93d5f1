package org.pathmark.builtin.local;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.Annealing;
import org.pathmark.api.HillClimbing;
import org.pathmark.api.RandomRestart;
import org.pathmark.api.SidewaysClimbing;
import org.pathmark.authoring.Arrangement;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.LocalPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.Site;

/** Three kinds of hill climbing, and annealing, on queens and tours. */
public final class LocalSearchAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        List<Site> sites = List.of(
                Site.cooling("queens", Arrangement.queens(12), 1000, 1, 0.1),
                Site.cooling("tour", Arrangement.randomTour(16, new SplittableRandom(16)), 1500, 30, 1),
                Site.cooling("hidden-tour", Arrangement.randomTour(16, secret), 1500, 30, 1)
                        .hide());
        return Outline.of(
                new Reference(),
                new LocalPart(HillClimbing.class, sites),
                new LocalPart(SidewaysClimbing.class, sites),
                new LocalPart(RandomRestart.class, sites),
                new LocalPart(Annealing.class, sites));
    }
}
