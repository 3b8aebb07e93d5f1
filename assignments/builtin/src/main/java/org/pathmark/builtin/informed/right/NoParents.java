package org.pathmark.builtin.informed.right;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.random.RandomGenerator;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Landscape;
import org.pathmark.api.Problem;
import org.pathmark.api.Schedule;
import org.pathmark.api.Step;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Linear conflict; a search that shuffles successors and rebuilds its path by expanding again; whole neighbour lists. */
public final class NoParents implements InformedSearch {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.linearConflict(board, puzzle);
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        Map<S, Double> closed = new LinkedHashMap<>();
        Queue<Step<S>> open = new PriorityQueue<>(
                Comparator.comparingDouble(entry -> entry.cost() + heuristic.estimate(entry.state())));
        open.add(new Step<>(problem.start(), 0));
        for (Step<S> entry = open.poll(); entry != null; entry = open.poll()) {
            if (closed.putIfAbsent(entry.state(), entry.cost()) != null) {
                continue;
            }
            List<Step<S>> steps = problem.successors(entry.state());
            if (problem.isGoal(entry.state())) {
                return Optional.of(rebuild(problem, closed, entry));
            }
            Collections.shuffle(steps);
            for (Step<S> step : steps) {
                open.add(new Step<>(step.state(), entry.cost() + step.cost()));
            }
        }
        return Optional.empty();
    }

    /** A state closes after its parent, so one pass from the last to the first finds every link. */
    private static <S> List<S> rebuild(Problem<S> problem, Map<S, Double> closed, Step<S> goal) {
        List<Map.Entry<S, Double>> earlier = new ArrayList<>(closed.entrySet());
        Collections.reverse(earlier);
        Deque<Step<S>> path = new ArrayDeque<>(List.of(goal));
        for (Map.Entry<S, Double> candidate : earlier) {
            for (Step<S> step : problem.successors(candidate.getKey())) {
                if (new Step<>(step.state(), candidate.getValue() + step.cost()).equals(path.getFirst())) {
                    path.addFirst(new Step<>(candidate.getKey(), candidate.getValue()));
                }
            }
        }
        return path.stream().map(Step::state).toList();
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        S walker = landscape.start();
        S champion = walker;
        for (int step = 0; step <= schedule.steps(); step++) {
            List<S> around = landscape.neighbors(walker);
            S pick = around.get(random.nextInt(around.size()));
            champion = landscape.energy(pick) < landscape.energy(champion) ? pick : champion;
            double tolerance = -schedule.temperature(step) * Math.log(random.nextDouble());
            walker = landscape.energy(pick) <= landscape.energy(walker) + tolerance ? pick : walker;
        }
        return champion;
    }
}
