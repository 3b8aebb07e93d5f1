package org.pathmark.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.judge.Rounding;

/** Explores parts of a problem that is too large to list. The heuristic must be admissible. */
public final class Regions<S> {
    /** How many states to expand from a start that was drawn, and can be drawn again. */
    public static final int QUICK = 15_000;

    /** How many states to expand from a start that the author chose. */
    public static final int LARGEST = 200_000;

    /** Keeps a problem with hundreds of moves from each state from filling the heap. */
    private static final int MOST_QUEUED = 2_000_000;

    private record Node<S>(
            S state, double g, double priority, @Nullable Node<S> parent) {}

    /** The nodes that a search expanded, and whether it ended by itself and not at a limit. */
    private record Exploration<S>(List<Node<S>> expanded, boolean ended) {
        List<S> states() {
            return expanded.stream().map(Node::state).toList();
        }
    }

    private final Problem<S> problem;
    private final ToDoubleFunction<S> heuristic;
    private final int most;

    /** Takes how many states one exploration may expand. */
    public Regions(Problem<S> problem, ToDoubleFunction<S> heuristic, int most) {
        this.problem = problem;
        this.heuristic = heuristic;
        this.most = most;
    }

    /** Returns the states of a cheapest path, each with its exact distance to the goal, if A* finds one in time. */
    public Optional<Map<S, Double>> solve(S start) {
        Node<S> last = aStar(start).expanded().getLast();
        if (!problem.isGoal(last.state())) {
            return Optional.empty();
        }
        Map<S, Double> path = new LinkedHashMap<>();
        for (Node<S> node = last; node != null; node = node.parent()) {
            path.put(node.state(), last.g() - node.g());
        }
        return Optional.of(path);
    }

    /** Returns C*, if A* ends in time. It is infinite if the start leads to few states, and to no goal. */
    public OptionalDouble leastCost(S start) {
        Exploration<S> search = aStar(start);
        Node<S> last = search.expanded().getLast();
        return search.ended()
                ? OptionalDouble.of(problem.isGoal(last.state()) ? last.g() : Double.POSITIVE_INFINITY)
                : OptionalDouble.empty();
    }

    /** Returns as many states as the limit allows, in the order of an A* that passes goals by and enters no dead end. */
    public List<S> mostPromising(S start) {
        return explore(start, 1, node -> Double.isFinite(node.priority()), _ -> false)
                .states();
    }

    /**
     * Returns the start and each state that has a path along which g + weight × h stays within a bound, unless they are
     * too many.
     */
    public Optional<List<S>> within(S start, double weight, double bound) {
        Exploration<S> search = explore(
                start,
                0,
                node -> !Rounding.exceeds(node.g() + weight * heuristic.applyAsDouble(node.state()), bound),
                _ -> false);
        return search.ended() ? Optional.of(search.states()) : Optional.empty();
    }

    private Exploration<S> aStar(S start) {
        return explore(start, 1, _ -> true, node -> problem.isGoal(node.state()));
    }

    /** Runs a best-first search among the nodes that are admitted, up to the first that is final. It reopens states. */
    private Exploration<S> explore(S start, double hWeight, Predicate<Node<S>> admitted, Predicate<Node<S>> isFinal) {
        Queue<Node<S>> open = new PriorityQueue<>(
                Comparator.<Node<S>>comparingDouble(Node::priority).thenComparingDouble(node -> -node.g()));
        open.add(new Node<>(start, 0, 0, null));
        Map<S, Node<S>> closed = new HashMap<>();
        List<Node<S>> expanded = new ArrayList<>();
        while (!open.isEmpty() && expanded.size() < most && open.size() < MOST_QUEUED) {
            Node<S> node = open.remove();
            if (!improves(node.g(), closed.get(node.state()))) {
                continue;
            }
            closed.put(node.state(), node);
            expanded.add(node);
            if (isFinal.test(node)) {
                return new Exploration<>(expanded, true);
            }
            for (Step<S> step : Space.steps(problem, node.state())) {
                double g = node.g() + step.cost();
                if (improves(g, closed.get(step.state()))) {
                    double priority = hWeight == 0 ? g : g + hWeight * heuristic.applyAsDouble(step.state());
                    Node<S> child = new Node<>(step.state(), g, priority, node);
                    if (admitted.test(child)) {
                        open.add(child);
                    }
                }
            }
        }
        return new Exploration<>(expanded, open.isEmpty() && expanded.size() < most);
    }

    private boolean improves(double g, @Nullable Node<S> closed) {
        return closed == null || Rounding.exceeds(closed.g(), g);
    }
}
