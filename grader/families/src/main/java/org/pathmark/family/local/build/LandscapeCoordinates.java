package org.pathmark.family.local.build;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.pathmark.authoring.Arrangement;
import org.pathmark.build.CoordinateFinder;
import org.pathmark.family.local.judge.QueensBoard;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.PermutationLandscape;
import org.pathmark.judge.StateCoordinates;

/** Finds how a landscape's states can be drawn: as tours on a map, or as boards of queens. */
public final class LandscapeCoordinates {
    private LandscapeCoordinates() {}

    static StateCoordinates of(LandscapeData landscapeData) {
        if (!(landscapeData instanceof PermutationLandscape orders)) {
            return StateCoordinates.NONE;
        } else if (orders.reversing()
                && orders.left().length == orders.size()
                && orders.costs().length == orders.size() * orders.size()) {
            return cities(orders.size(), orders.costs());
        }
        PermutationLandscape queens = LandscapeConverter.of(Arrangement.queens(orders.size()));
        return Arrays.equals(orders.left(), queens.left())
                        && Arrays.equals(orders.right(), queens.right())
                        && Arrays.equals(orders.tables(), queens.tables())
                        && Arrays.equals(orders.costs(), queens.costs())
                ? new QueensBoard()
                : StateCoordinates.NONE;
    }

    /** A tour is given by its distances alone. Projecting on two far pairs of cities finds their map again (FastMap). */
    public static StateCoordinates cities(int count, double[] distances) {
        double[] x = axis(count, (one, other) -> Math.pow(distances[one * count + other], 2));
        return CoordinateFinder.plane(
                x,
                axis(
                        count,
                        (one, other) -> Math.pow(distances[one * count + other], 2) - Math.pow(x[one] - x[other], 2)));
    }

    private static double[] axis(int count, Arrangement.Cost squared) {
        int ends = IntStream.range(0, count * count)
                .boxed()
                .max(Comparator.comparingDouble(pair -> squared.of(pair / count, pair % count)))
                .orElseThrow();
        double span = squared.of(ends / count, ends % count);
        return IntStream.range(0, count)
                .mapToDouble(city -> span > 0
                        ? (squared.of(ends / count, city) + span - squared.of(ends % count, city))
                                / (2 * Math.sqrt(span))
                        : 0)
                .toArray();
    }
}
