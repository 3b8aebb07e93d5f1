package org.pathmark.roads;

import org.pathmark.api.AStar;
import org.pathmark.api.Informed;
import org.pathmark.api.UniformCost;

/** The assignment {@code routes}: a heuristic for road maps, uniform-cost search, and A* that reopens closed states. */
public interface RouteFinding extends Informed<Junction, RoadMap>, UniformCost, AStar {}
