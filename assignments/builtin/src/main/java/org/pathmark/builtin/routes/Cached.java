package org.pathmark.builtin.routes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** A problem whose successors are asked for once, for the samples that keep such a cache. */
public record Cached<S>(Problem<S> problem, Map<S, List<Step<S>>> known) implements Problem<S> {
    public Cached(Problem<S> problem) {
        this(problem, new HashMap<>());
    }

    @Override
    public S start() {
        return problem.start();
    }

    @Override
    public boolean isGoal(S state) {
        return problem.isGoal(state);
    }

    @Override
    public List<Step<S>> successors(S state) {
        return known.computeIfAbsent(state, problem::successors);
    }
}
