package org.pathmark.family.search;

import java.util.List;
import org.pathmark.api.AStar;
import org.pathmark.api.Bidirectional;
import org.pathmark.api.BreadthFirst;
import org.pathmark.api.DepthFirst;
import org.pathmark.api.DepthLimited;
import org.pathmark.api.Greedy;
import org.pathmark.api.IdaStar;
import org.pathmark.api.IterativeDeepening;
import org.pathmark.api.UniformCost;
import org.pathmark.api.WeightedAStar;

/** The interfaces of all the searches. */
public final class Searches {
    public static final List<Class<?>> ALL = List.of(
            BreadthFirst.class,
            DepthFirst.class,
            DepthLimited.class,
            IterativeDeepening.class,
            Bidirectional.class,
            UniformCost.class,
            Greedy.class,
            AStar.class,
            IdaStar.class,
            WeightedAStar.class);

    private Searches() {}
}
