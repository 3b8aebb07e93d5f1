package org.pathmark.builtin.maze.right;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.builtin.maze.MazeTextbook;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;
import org.pathmark.textbook.BestFirstSearch;
import org.pathmark.textbook.Parents;

/** Float arithmetic along long diagonal paths, and a greedy search that tests for the goal at generation. */
public final class InFloats extends MazeTextbook {
    @Override
    public double heuristic(Cell cell, Maze maze) {
        float down = Math.abs(cell.row() - maze.goal().row());
        float across = Math.abs(cell.column() - maze.goal().column());
        return Math.max(down, across) + (maze.allowsDiagonals() ? 0.41421357f : 1f) * Math.min(down, across);
    }

    @Override
    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        Map<S, S> parents = new HashMap<>();
        Queue<S> open = new PriorityQueue<>(Comparator.comparingDouble(state -> (float) heuristic.estimate(state)));
        Optional<S> goal = Optional.of(problem.start()).filter(problem::isGoal);
        for (S state = problem.start(); state != null && goal.isEmpty(); state = open.poll()) {
            for (Step<S> step : problem.successors(state)) {
                if (!step.state().equals(problem.start()) && parents.putIfAbsent(step.state(), state) == null) {
                    open.add(step.state());
                    goal = problem.isGoal(step.state()) ? Optional.of(step.state()) : goal;
                }
            }
        }
        return goal.map(end -> Parents.pathTo(end, parents));
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return (float) node.g() + (float) step.cost();
            }

            @Override
            protected double priority(double g, double h) {
                return (float) g + (float) h;
            }
        }.search();
    }
}
