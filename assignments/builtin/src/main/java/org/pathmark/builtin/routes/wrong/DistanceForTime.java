package org.pathmark.builtin.routes.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;

/** Leaves the speed out. */
@Mistake(
        method = "heuristic",
        cause = "distance-for-time",
        hint = "This is a distance, but roads cost time. How soon could that distance be covered, at best?")
public final class DistanceForTime extends RoutesTextbook {
    @Override
    public double heuristic(Junction junction, RoadMap map) {
        return super.heuristic(junction, map) * map.topSpeed();
    }
}
