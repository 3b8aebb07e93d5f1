package org.pathmark.textbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** Depth-first search within a bound on g + h: once for depth-limited search, and with rising bounds for the others. */
public class BoundedSearch<S> {
    protected final Problem<S> problem;
    protected final List<S> path = new ArrayList<>();
    private final Heuristic<S> heuristic;
    private final ToDoubleFunction<Step<S>> cost;

    /** The least g + h that was past the bound, in the latest pass. */
    private double exceeded;

    /** Makes a search that counts steps. */
    public BoundedSearch(Problem<S> problem) {
        this(problem, state -> 0, step -> 1);
    }

    /** Makes IDA*. */
    public BoundedSearch(Problem<S> problem, Heuristic<S> heuristic) {
        this(problem, heuristic, Step::cost);
    }

    private BoundedSearch(Problem<S> problem, Heuristic<S> heuristic, ToDoubleFunction<Step<S>> cost) {
        this.problem = problem;
        this.heuristic = heuristic;
        this.cost = cost;
    }

    public Limited<S> within(double bound) {
        exceeded = Double.POSITIVE_INFINITY;
        if (visit(problem.start(), 0, bound)) {
            return Limited.found(new ArrayList<>(path));
        }
        return Double.isFinite(exceeded) ? Limited.cutoff() : Limited.failure();
    }

    public Optional<List<S>> search() {
        for (double bound = heuristic.estimate(problem.start()); ; bound = nextBound(bound, exceeded)) {
            Limited<S> result = within(bound);
            if (isFinal(result)) {
                return result.path();
            }
        }
    }

    private boolean visit(S state, double g, double bound) {
        double f = g + heuristic.estimate(state);
        if (isPast(state, f, bound)) {
            exceeded = Math.min(exceeded, f);
            return false;
        }
        path.add(state);
        if (problem.isGoal(state)) {
            return true;
        }
        for (Step<S> step : problem.successors(state)) {
            if (mayEnter(step.state()) && visit(step.state(), g + cost.applyAsDouble(step), bound)) {
                return true;
            }
        }
        path.remove(path.size() - 1);
        return false;
    }

    protected boolean isPast(S state, double f, double bound) {
        return f > bound;
    }

    protected boolean mayEnter(S state) {
        return !path.contains(state);
    }

    protected double nextBound(double bound, double leastPast) {
        return leastPast;
    }

    protected boolean isFinal(Limited<S> result) {
        return !result.isCutoff();
    }
}
