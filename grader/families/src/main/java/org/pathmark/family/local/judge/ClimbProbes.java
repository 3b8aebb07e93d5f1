package org.pathmark.family.local.judge;

import static org.pathmark.family.local.run.SmallLandscapes.LARGE;
import static org.pathmark.family.local.run.SmallLandscapes.chain;
import static org.pathmark.family.local.run.SmallLandscapes.star;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.api.RandomRestart;
import org.pathmark.api.SidewaysClimbing;
import org.pathmark.family.local.run.CollidingLandscape;
import org.pathmark.family.local.run.GraphLandscape;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.SmallLandscapes;
import org.pathmark.wire.Graph;

/** The landscapes that climbs are probed with. They are the same for every submission. */
final class ClimbProbes {
    private static final List<LandscapeData> SLOPES = List.of(
            chain(2, 1),
            chain(1, 2),
            chain(1, 0),
            chain(2 * LARGE, LARGE),
            new CollidingLandscape(chain(2, 1)),
            star(3, 1, 2),
            star(3, 2, 1),
            star(2, 1, 3),
            star(2, 3, 1),
            star(3, 1.75, 1.25),
            star(3, 1.25, 1.75),
            chain(3, 2, 1),
            chain(2, 1, 3),
            new CollidingLandscape(chain(3, 2, 1)),
            star(4, 2, 1, 3),
            chain(4, 3, 2, 1));
    private static final List<LandscapeData> PLATEAUS = List.of(
            chain(1, 1),
            chain(0, 0),
            chain(1.75, 1.25),
            chain(2, 2, 1),
            chain(2, 2, 2, 1),
            chain(3, 2, 2, 1),
            chain(3, 3, 2, 2, 1),
            chain(2, 2, 2, 2, 1));
    private static final List<LandscapeData> VALLEYS = List.of(chain(2, 1), chain(1, 3, 2), chain(2, 3, 1));

    private ClimbProbes() {}

    /** Returns the probes for the method of a check. */
    static List<WalkCheck> like(WalkCheck check) {
        boolean sideways = check.trial().contract() == SidewaysClimbing.class;
        boolean restarts = check.trial().contract() == RandomRestart.class;
        return Stream.of(
                        checks(check, SLOPES, sideways ? List.of(1) : List.of(0)),
                        checks(check, PLATEAUS, sideways ? List.of(1, 0, 2) : List.of(0)),
                        checks(check, VALLEYS, restarts ? List.of(1, 2) : List.of()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<WalkCheck> checks(WalkCheck like, List<LandscapeData> landscapes, List<Integer> parameters) {
        return landscapes.stream()
                .flatMap(landscape ->
                        parameters.stream().map(parameter -> SmallChecks.climb(like, landscape, parameter)))
                .toList();
    }

    /** Returns a check in which each list of neighbours begins and ends with a state that is higher than any other. */
    static Optional<WalkCheck> padded(WalkCheck check) {
        return padded(check.trial().landscapeData()).map(landscape -> SmallChecks.on(check, landscape));
    }

    private static Optional<LandscapeData> padded(LandscapeData landscape) {
        return switch (landscape) {
            case GraphLandscape(Graph graph, double[] energies) -> Optional.of(padded(graph, energies));
            case CollidingLandscape(LandscapeData plain) -> padded(plain).map(CollidingLandscape::new);
            default -> Optional.empty();
        };
    }

    private static GraphLandscape padded(Graph graph, double[] energies) {
        int first = energies.length;
        int last = first + 1;
        double[] all = Arrays.copyOf(energies, last + 1);
        Arrays.fill(
                all,
                first,
                all.length,
                2 * Math.ceil(Arrays.stream(energies).max().orElseThrow()) + 1);
        return SmallLandscapes.of(
                all,
                state -> state >= first
                        ? new int[] {first + last - state}
                        : IntStream.rangeClosed(graph.first(state) - 1, graph.end(state))
                                .map(edge -> edge < graph.first(state)
                                        ? first
                                        : edge == graph.end(state) ? last : graph.target(edge))
                                .toArray());
    }
}
