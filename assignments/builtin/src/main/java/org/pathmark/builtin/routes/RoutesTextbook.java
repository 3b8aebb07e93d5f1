package org.pathmark.builtin.routes;

import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;
import org.pathmark.roads.RouteFinding;
import org.pathmark.textbook.Textbook;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class RoutesTextbook extends Textbook implements RouteFinding {
    @Override
    public double heuristic(Junction junction, RoadMap map) {
        return StrictMath.hypot(
                        junction.x() - map.goal().x(), junction.y() - map.goal().y())
                / map.topSpeed();
    }
}
