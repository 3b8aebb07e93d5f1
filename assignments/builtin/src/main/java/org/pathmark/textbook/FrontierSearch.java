package org.pathmark.textbook;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** Graph search with a first-in, first-out frontier, which is breadth-first, or a last-in, first-out one. */
public class FrontierSearch<S> {
    private record Node<S>(S state, @Nullable Node<S> parent) {}

    private final Problem<S> problem;
    private final boolean newestFirst;
    private final Set<S> reached = new HashSet<>();

    public FrontierSearch(Problem<S> problem, boolean newestFirst) {
        this.problem = problem;
        this.newestFirst = newestFirst;
    }

    public Optional<List<S>> search() {
        Deque<Node<S>> frontier = new ArrayDeque<>(List.of(new Node<>(problem.start(), null)));
        reached.add(problem.start());
        while (!frontier.isEmpty()) {
            Node<S> node = newestFirst ? frontier.removeLast() : frontier.removeFirst();
            if (problem.isGoal(node.state())) {
                Deque<S> path = new ArrayDeque<>();
                for (Node<S> at = node; at != null; at = at.parent()) {
                    path.addFirst(at.state());
                }
                return Optional.of(new ArrayList<>(path));
            }
            for (Step<S> step : problem.successors(node.state())) {
                if (isNew(step.state())) {
                    frontier.addLast(new Node<>(step.state(), node));
                }
            }
        }
        return Optional.empty();
    }

    protected boolean isNew(S state) {
        return reached.add(state);
    }
}
