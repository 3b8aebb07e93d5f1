package org.pathmark.builtin.uninformed.right;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.builtin.routes.Cached;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.Parents;

/** Tests for the goal at generation, marks on pop, caches successors, and takes turns state by state until it is sure. */
public final class Thrifty extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        Map<S, S> parents = new HashMap<>();
        List<S> queue = new ArrayList<>(List.of(problem.start()));
        for (int head = 0; head < queue.size() && !problem.isGoal(queue.get(queue.size() - 1)); head++) {
            for (Step<S> step : problem.successors(queue.get(head))) {
                if (!problem.isGoal(queue.get(queue.size() - 1))
                        && !step.state().equals(problem.start())
                        && parents.putIfAbsent(step.state(), queue.get(head)) == null) {
                    queue.add(step.state());
                }
            }
        }
        return Optional.of(queue.get(queue.size() - 1))
                .filter(problem::isGoal)
                .map(goal -> Parents.pathTo(goal, parents));
    }

    @Override
    public <S> Optional<List<S>> depthFirst(Problem<S> problem) {
        Map<S, S> parents = new HashMap<>();
        Set<S> visited = new HashSet<>();
        Deque<S> stack = new ArrayDeque<>(List.of(problem.start()));
        while (!stack.isEmpty()) {
            S state = stack.pop();
            if (problem.isGoal(state)) {
                return Optional.of(Parents.pathTo(state, parents));
            }
            visited.add(state);
            problem.successors(state).stream()
                    .map(Step::state)
                    .filter(next -> !visited.contains(next))
                    .forEach(next -> {
                        parents.put(next, state);
                        stack.push(next);
                    });
        }
        return Optional.empty();
    }

    @Override
    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        return super.iterativeDeepening(new Cached<>(problem));
    }

    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        List<Map<S, S>> parents = List.of(new HashMap<>(), new HashMap<>());
        List<Map<S, Integer>> depths =
                List.of(new HashMap<>(Map.of(problem.start(), 0)), new HashMap<>(Map.of(problem.goal(), 0)));
        List<Queue<S>> queues =
                List.of(new ArrayDeque<>(List.of(problem.start())), new ArrayDeque<>(List.of(problem.goal())));
        S middle = problem.start();
        int best = problem.isGoal(middle) ? 0 : Integer.MAX_VALUE;
        for (int side = 0;
                queues.stream().noneMatch(Queue::isEmpty)
                        && depths.get(0).getOrDefault(queues.get(0).element(), 0)
                                        + depths.get(1)
                                                .getOrDefault(queues.get(1).element(), 0)
                                < best;
                side = 1 - side) {
            S state = queues.get(side).remove();
            int depth = depths.get(side).getOrDefault(state, 0) + 1;
            for (Step<S> step : side == 0 ? problem.successors(state) : problem.predecessors(state)) {
                if (depths.get(side).putIfAbsent(step.state(), depth) == null) {
                    parents.get(side).put(step.state(), state);
                    queues.get(side).add(step.state());
                    Integer rest = depths.get(1 - side).get(step.state());
                    if (rest != null && depth + rest < best) {
                        best = depth + rest;
                        middle = step.state();
                    }
                }
            }
        }
        List<S> tail = Parents.pathTo(middle, parents.get(1));
        Collections.reverse(tail);
        return best == Integer.MAX_VALUE
                ? Optional.empty()
                : Optional.of(Stream.concat(
                                Parents.pathTo(middle, parents.get(0)).stream(),
                                tail.stream().skip(1))
                        .toList());
    }
}
