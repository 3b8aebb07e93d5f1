package org.pathmark.builtin.routes;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;
import org.pathmark.roads.RouteFinding;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements RouteFinding {
    @Override
    public double heuristic(Junction junction, RoadMap map) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        throw new UnsupportedOperationException();
    }
}
