package org.pathmark.builtin.routes.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;

/** Uses Manhattan distance, though roads run in any direction. */
@Mistake(
        method = "heuristic",
        cause = "manhattan-on-roads",
        hint = "This is Manhattan distance, but a road can run straight towards the goal.")
public final class CityBlocks extends RoutesTextbook {
    @Override
    public double heuristic(Junction junction, RoadMap map) {
        return (Math.abs(junction.x() - map.goal().x())
                        + Math.abs(junction.y() - map.goal().y()))
                / map.topSpeed();
    }
}
