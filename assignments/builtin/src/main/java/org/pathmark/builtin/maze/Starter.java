package org.pathmark.builtin.maze;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;
import org.pathmark.maze.MazeSearch;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements MazeSearch {
    @Override
    public double heuristic(Cell cell, Maze maze) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        throw new UnsupportedOperationException();
    }
}
