package org.pathmark.builtin.routes;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.roads.Junction;
import org.pathmark.roads.Road;
import org.pathmark.roads.RoadMap;

/** Draws road networks: a jittered lattice of roads, some of them one-way and some doubled by a faster one. */
final class Networks {
    private static final int SPACING = 10;

    private Networks() {}

    static RoadMap draw(int rows, int columns, RandomGenerator random) {
        List<Junction> junctions = IntStream.range(0, rows * columns)
                .mapToObj(at -> new Junction(
                        "J" + at,
                        at % columns * SPACING + random.nextInt(7),
                        Math.floorDiv(at, columns) * SPACING + random.nextInt(7)))
                .toList();
        List<Road> roads = new ArrayList<>();
        for (int at = 0; at < junctions.size(); at++) {
            boolean eastEdge = at % columns == columns - 1;
            if (!eastEdge) {
                join(junctions.get(at), junctions.get(at + 1), roads, random);
            }
            if (at + columns < junctions.size()) {
                join(junctions.get(at), junctions.get(at + columns), roads, random);
            }
            if (!eastEdge && at + columns < junctions.size() && random.nextBoolean()) {
                join(junctions.get(at), junctions.get(at + columns + 1), roads, random);
            }
        }
        return new RoadMap(roads, junctions.get(0), junctions.get(rows / 2 * columns + columns * 2 / 3));
    }

    /** One-way roads all lead away from the start, so that there is always a route. */
    private static void join(Junction from, Junction to, List<Road> roads, RandomGenerator random) {
        double length = StrictMath.hypot(from.x() - to.x(), from.y() - to.y());
        double time = length / random.nextDouble(9, 15);
        roads.add(new Road(from, to, time));
        if (random.nextInt(5) > 0) {
            roads.add(new Road(to, from, time));
        }
        if (random.nextInt(8) == 0) {
            roads.add(new Road(from, to, length / random.nextDouble(15, 16)));
        }
    }
}
