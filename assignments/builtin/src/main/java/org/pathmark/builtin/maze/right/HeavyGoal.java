package org.pathmark.builtin.maze.right;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.builtin.maze.MazeTextbook;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;
import org.pathmark.textbook.BestFirstSearch;

/** Adds what the goal's own ground costs, and has a greedy search that goes on keeping the cheapest parents. */
public final class HeavyGoal extends MazeTextbook {
    @Override
    public double heuristic(Cell cell, Maze maze) {
        return maze.isGoal(cell) ? 0 : super.heuristic(cell, maze) + maze.grid().weight(maze.goal()) - 1;
    }

    @Override
    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        Set<S> closed = new HashSet<>();
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double priority(double g, double h) {
                return h;
            }

            @Override
            protected boolean isStale(Node<S> node) {
                return !closed.add(node.state());
            }
        }.search();
    }
}
