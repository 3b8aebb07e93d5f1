package org.pathmark.builtin.routes.right;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;
import org.pathmark.roads.RouteFinding;
import org.pathmark.textbook.Parents;

/** One search for both methods, with an open set that is scanned for its least state, and states that come back to it. */
public final class ScansTheFrontier implements RouteFinding {
    @Override
    public double heuristic(Junction junction, RoadMap map) {
        return (float) Math.sqrt(Math.pow(junction.x() - map.goal().x(), 2)
                        + Math.pow(junction.y() - map.goal().y(), 2))
                / (float) map.topSpeed();
    }

    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return aStar(problem, state -> 0);
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        Map<S, Double> time = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, S> previous = new HashMap<>();
        Set<S> open = new HashSet<>(time.keySet());
        while (!open.isEmpty()) {
            S here = Collections.min(
                    open,
                    Comparator.comparingDouble(state -> time.getOrDefault(state, 0.0) + heuristic.estimate(state)));
            if (problem.isGoal(here)) {
                return Optional.of(Parents.pathTo(here, previous));
            }
            open.remove(here);
            for (Step<S> road : problem.successors(here)) {
                double arrival = time.getOrDefault(here, 0.0) + road.cost();
                if (arrival + 1e-9 < time.getOrDefault(road.state(), Double.MAX_VALUE)) {
                    time.put(road.state(), arrival);
                    previous.put(road.state(), here);
                    open.add(road.state());
                }
            }
        }
        return Optional.empty();
    }
}
