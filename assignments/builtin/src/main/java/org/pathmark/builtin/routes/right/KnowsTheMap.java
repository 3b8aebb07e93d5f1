package org.pathmark.builtin.routes.right;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.builtin.routes.RoutesTextbook;
import org.pathmark.roads.Junction;
import org.pathmark.roads.Road;
import org.pathmark.roads.RoadMap;
import org.pathmark.textbook.BestFirstSearch;

/** Works out true times by relaxing every road, with infinity at dead ends, and expands stale entries too. */
public final class KnowsTheMap extends RoutesTextbook {
    private final Map<RoadMap, Map<Junction, Double>> times = new HashMap<>();

    @Override
    public double heuristic(Junction junction, RoadMap map) {
        return times.computeIfAbsent(map, KnowsTheMap::relax).getOrDefault(junction, Double.POSITIVE_INFINITY);
    }

    private static Map<Junction, Double> relax(RoadMap map) {
        Map<Junction, Double> known = new HashMap<>(Map.of(map.goal(), 0.0));
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Road road : map.roads()) {
                double time = road.cost() + known.getOrDefault(road.to(), Double.POSITIVE_INFINITY);
                if (time < known.getOrDefault(road.from(), Double.POSITIVE_INFINITY)) {
                    known.put(road.from(), time);
                    changed = true;
                }
            }
        }
        return known;
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected boolean isStale(Node<S> node) {
                return false;
            }
        }.search();
    }
}
