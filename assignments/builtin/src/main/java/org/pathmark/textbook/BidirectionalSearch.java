package org.pathmark.textbook;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;

/** Breadth-first search from both ends, a whole layer at a time, on the side with the smaller frontier. */
public class BidirectionalSearch<S> {
    /** The search from one end. The end itself has no parent. */
    protected static final class Side<S> {
        private final Function<S, List<Step<S>>> moves;
        private final Set<S> reached = new HashSet<>();
        private final Map<S, S> parents = new HashMap<>();
        private final Queue<S> frontier = new ArrayDeque<>();

        Side(S end, Function<S, List<Step<S>>> moves) {
            this.moves = moves;
            reached.add(end);
            frontier.add(end);
        }
    }

    protected final Reversible<S> problem;

    public BidirectionalSearch(Reversible<S> problem) {
        this.problem = problem;
    }

    public Optional<List<S>> search() {
        Side<S> forward = new Side<>(problem.start(), problem::successors);
        Side<S> backward = new Side<>(problem.goal(), this::stepsBack);
        Optional<S> meeting = Optional.of(problem.start()).filter(problem::isGoal);
        for (int turn = 0; meeting.isEmpty() && !forward.frontier.isEmpty() && !backward.frontier.isEmpty(); turn++) {
            meeting = goesForward(turn, forward.frontier.size(), backward.frontier.size())
                    ? advance(forward, backward)
                    : advance(backward, forward);
        }
        return meeting.map(middle -> {
            List<S> path = Parents.pathTo(middle, forward.parents);
            for (S state = backward.parents.get(middle); state != null; state = backward.parents.get(state)) {
                path.add(state);
            }
            return path;
        });
    }

    /** The other side holds whole layers only, so the first meeting is as good as any. */
    private Optional<S> advance(Side<S> side, Side<S> other) {
        for (int left = statesInTurn(side.frontier.size()); left > 0; left--) {
            S state = side.frontier.remove();
            for (Step<S> step : side.moves.apply(state)) {
                if (side.reached.add(step.state())) {
                    side.parents.put(step.state(), state);
                    side.frontier.add(step.state());
                    if (other.reached.contains(step.state())) {
                        return Optional.of(step.state());
                    }
                }
            }
        }
        return Optional.empty();
    }

    protected List<Step<S>> stepsBack(S state) {
        return problem.predecessors(state);
    }

    protected boolean goesForward(int turn, int forwardSize, int backwardSize) {
        return forwardSize <= backwardSize;
    }

    protected int statesInTurn(int frontierSize) {
        return frontierSize;
    }
}
