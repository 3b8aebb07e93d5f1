package org.pathmark.builtin.fifteen.right;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.BestFirstSearch;
import org.pathmark.textbook.Tiles;

/** Linear conflict, and a weighted A* that never reopens a state and writes f as a weighted mean. */
public final class LinearConflict extends FifteenTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.linearConflict(board, puzzle);
    }

    @Override
    public <S> Optional<List<S>> weightedAStar(Problem<S> problem, Heuristic<S> heuristic, double weight) {
        Set<S> closed = new HashSet<>();
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double priority(double g, double h) {
                return g / (1 + weight) + h * weight / (1 + weight);
            }

            @Override
            protected boolean isStale(Node<S> node) {
                return !closed.add(node.state());
            }

            @Override
            protected boolean improves(S state, double g) {
                return !closed.contains(state) && super.improves(state, g);
            }
        }.search();
    }
}
