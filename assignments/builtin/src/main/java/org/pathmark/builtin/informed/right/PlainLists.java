package org.pathmark.builtin.informed.right;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.Parents;

/** The textbook's pseudocode taken literally: the open and closed sets are lists. Slow, and right. */
public final class PlainLists extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        List<S> closed = new ArrayList<>();
        List<S> open = new ArrayList<>(List.of(problem.start()));
        List<Double> scores = new ArrayList<>(List.of(0.0));
        Map<S, Double> g = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, S> cameFrom = new HashMap<>();
        while (!open.isEmpty()) {
            int least = scores.lastIndexOf(Collections.min(scores));
            S current = open.remove(least);
            scores.remove(least);
            if (problem.isGoal(current)) {
                return Optional.of(Parents.pathTo(current, cameFrom));
            }
            closed.add(current);
            for (Step<S> step : problem.successors(current)) {
                S next = step.state();
                double tentative = g.getOrDefault(current, 0.0) + step.cost();
                if (closed.contains(next) || tentative >= g.getOrDefault(next, Double.MAX_VALUE)) {
                    continue;
                }
                if (!open.contains(next)) {
                    open.add(next);
                    scores.add(0.0);
                }
                cameFrom.put(next, current);
                g.put(next, tentative);
                scores.set(open.indexOf(next), tentative + heuristic.estimate(next));
            }
        }
        return Optional.empty();
    }
}
