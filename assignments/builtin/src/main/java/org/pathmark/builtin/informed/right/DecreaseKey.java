package org.pathmark.builtin.informed.right;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Landscape;
import org.pathmark.api.Problem;
import org.pathmark.api.Schedule;
import org.pathmark.api.Step;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;

/** A closed set, nodes with parent pointers, {@code PriorityQueue.remove}, and a fixed goal. It prints as it goes. */
public final class DecreaseKey implements InformedSearch {
    private static final class Node<S> {
        final S state;
        final double h;
        double g;

        @Nullable
        Node<S> parent;

        Node(S state, double g, double h) {
            this.state = state;
            this.g = g;
            this.h = h;
        }
    }

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        int sum = 0;
        for (int cell = 0; cell < 9; cell++) {
            int tile = board.tile(cell / 3, cell % 3);
            if (tile != 0) {
                sum += Math.abs((tile - 1) / 3 - cell / 3) + Math.abs((tile - 1) % 3 - cell % 3);
            }
        }
        return sum;
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        PriorityQueue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(node -> node.g + node.h));
        Map<S, Node<S>> queued = new HashMap<>();
        Set<S> closed = new HashSet<>();
        open.add(new Node<>(problem.start(), 0, heuristic.estimate(problem.start())));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            System.out.println("expanding " + node.state + " at g = " + node.g);
            if (problem.isGoal(node.state)) {
                List<S> path = new ArrayList<>();
                for (Node<S> at = node; at != null; at = at.parent) {
                    path.add(0, at.state);
                }
                return Optional.of(path);
            }
            closed.add(node.state);
            for (Step<S> step : problem.successors(node.state)) {
                if (closed.contains(step.state())) {
                    continue;
                }
                Node<S> child = queued.computeIfAbsent(
                        step.state(), state -> new Node<>(state, Double.MAX_VALUE, heuristic.estimate(state)));
                if (node.g + step.cost() < child.g) {
                    open.remove(child);
                    child.g = node.g + step.cost();
                    child.parent = node;
                    open.add(child);
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        S current = landscape.start();
        S best = current;
        for (int step = 1; step <= schedule.steps() && landscape.energy(best) > 0; step++) {
            S next = landscape.randomNeighbor(current);
            double gain = landscape.energy(current) - landscape.energy(next);
            if (gain > 0 || Math.exp(gain / schedule.temperature(step)) > Math.random()) {
                current = next;
            }
            if (landscape.energy(current) <= landscape.energy(best)) {
                best = current;
            }
        }
        return best;
    }
}
