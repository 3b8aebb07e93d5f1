package org.pathmark.publish;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Arrangement;
import org.pathmark.key.Atlas;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Grid;
import org.pathmark.maze.Maze;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;
import org.pathmark.wire.Permutations;
import org.pathmark.wire.Terrain;

/** Finds where states are, for the kinds that have places. */
final class Atlases {
    private static final int SIDE = 1000;

    private Atlases() {}

    static Atlas of(Problem<?> problem, List<?> states) {
        if (problem instanceof Maze maze) {
            return of(maze.grid(), states.stream().map(Cell.class::cast));
        } else if (problem instanceof RoadMap) {
            List<Junction> places = states.stream().map(Junction.class::cast).toList();
            return plane(
                    places.stream().mapToDouble(Junction::x).toArray(),
                    places.stream().mapToDouble(place -> -place.y()).toArray());
        }
        return Atlas.NONE;
    }

    static Atlas of(Grid grid, Stream<Cell> cells) {
        return new Atlas.Grid(
                grid.lines(),
                cells.mapToInt(cell -> cell.row() * grid.columns() + cell.column())
                        .toArray());
    }

    static Atlas of(Terrain terrain) {
        if (!(terrain instanceof Permutations orders)) {
            return Atlas.NONE;
        } else if (orders.reversing()
                && orders.left().length == orders.size()
                && orders.costs().length == orders.size() * orders.size()) {
            return cities(orders.size(), orders.costs());
        }
        Permutations queens = Terrains.of(Arrangement.queens(orders.size()));
        return Arrays.equals(orders.left(), queens.left())
                        && Arrays.equals(orders.right(), queens.right())
                        && Arrays.equals(orders.tables(), queens.tables())
                        && Arrays.equals(orders.costs(), queens.costs())
                ? new Atlas.Queens()
                : Atlas.NONE;
    }

    /** A tour is given by its distances alone. Projecting on two far pairs of cities finds their map again (FastMap). */
    private static Atlas cities(int count, double[] distances) {
        double[] x = axis(count, (one, other) -> Math.pow(distances[one * count + other], 2));
        return plane(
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

    private static Atlas plane(double[] x, double[] y) {
        DoubleSummaryStatistics across = Arrays.stream(x).summaryStatistics();
        DoubleSummaryStatistics down = Arrays.stream(y).summaryStatistics();
        double side = Math.max(across.getMax() - across.getMin(), down.getMax() - down.getMin());
        return side > 0
                ? new Atlas.Plane(scaled(x, across.getMin(), side), scaled(y, down.getMin(), side))
                : Atlas.NONE;
    }

    private static int[] scaled(double[] values, double least, double side) {
        return Arrays.stream(values)
                .mapToInt(value -> (int) Math.round(SIDE * (value - least) / side))
                .toArray();
    }
}
