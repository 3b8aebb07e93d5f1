package org.pathmark.builtin.routes.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;

/** Leaves the root out of the straight-line distance. */
@Mistake(
        method = "heuristic",
        cause = "distance-squared",
        hint = "The distance is squared, and a square grows faster than the time to drive it.")
public final class SquaredDistance extends RoutesTextbook {
    @Override
    public double heuristic(Junction junction, RoadMap map) {
        return Math.pow(super.heuristic(junction, map), 2) * map.topSpeed();
    }
}
