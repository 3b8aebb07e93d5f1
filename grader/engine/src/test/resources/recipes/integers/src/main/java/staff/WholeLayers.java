package staff;

import java.util.*;
import org.pathmark.api.*;

/** Works a layer at a time, from its far end, and tests for the goal as late as it may. */
public final class WholeLayers extends Reference {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        Map<S, S> parents = new HashMap<>();
        parents.put(problem.start(), null);
        for (List<S> layer = List.of(problem.start()); !layer.isEmpty(); ) {
            List<S> next = new ArrayList<>();
            for (S state : layer.reversed()) {
                for (Step<S> step : problem.successors(state)) {
                    if (!parents.containsKey(step.state())) {
                        parents.put(step.state(), state);
                        next.add(step.state());
                    }
                }
            }
            for (S state : layer) {
                if (problem.isGoal(state)) {
                    List<S> path = new ArrayList<>();
                    for (S at = state; at != null; at = parents.get(at)) {
                        path.add(at);
                    }
                    return Optional.of(path.reversed());
                }
            }
            layer = next;
        }
        return Optional.empty();
    }
}
