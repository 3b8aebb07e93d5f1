package org.pathmark.textbook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** A* as in the textbook, with lazy deletion and reopening. */
public class BestFirstSearch<S> {
    /** One entry of the frontier. */
    public record Node<S>(S state, double g, double f) {}

    protected final Problem<S> problem;
    protected final Heuristic<S> heuristic;
    protected final Map<S, Double> costs = new HashMap<>();
    protected final Map<S, S> parents = new HashMap<>();
    protected final Queue<Node<S>> open = new PriorityQueue<>(this::compare);

    public BestFirstSearch(Problem<S> problem, Heuristic<S> heuristic) {
        this.problem = problem;
        this.heuristic = heuristic;
    }

    public Optional<List<S>> search() {
        enqueue(problem.start(), 0);
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (isStale(node)) {
                continue;
            }
            if (isDone(node.state())) {
                return Optional.of(path(node.state()));
            }
            for (Step<S> step : problem.successors(node.state())) {
                double g = costVia(node, step);
                if (improves(step.state(), g)) {
                    adopt(step.state(), node.state());
                    enqueue(step.state(), g);
                }
            }
        }
        return Optional.empty();
    }

    protected void enqueue(S state, double g) {
        costs.put(state, g);
        open.add(new Node<>(state, g, priority(g, heuristic.estimate(state))));
    }

    protected double priority(double g, double h) {
        return g + h;
    }

    protected int compare(Node<S> one, Node<S> other) {
        int byPriority = Double.compare(one.f(), other.f());
        return byPriority != 0 ? byPriority : Double.compare(other.g(), one.g());
    }

    protected boolean isStale(Node<S> node) {
        return node.g() > costs.getOrDefault(node.state(), node.g());
    }

    protected boolean isDone(S state) {
        return problem.isGoal(state);
    }

    protected double costVia(Node<S> node, Step<S> step) {
        return node.g() + step.cost();
    }

    protected boolean improves(S state, double g) {
        return g < costs.getOrDefault(state, Double.POSITIVE_INFINITY);
    }

    protected void adopt(S state, S parent) {
        parents.put(state, parent);
    }

    protected List<S> path(S goal) {
        return Parents.pathTo(goal, parents);
    }
}
