package org.pathmark.builtin.fifteen;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.FifteenPuzzle;
import org.pathmark.puzzle.SlidingPuzzle;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements FifteenPuzzle {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> weightedAStar(Problem<S> problem, Heuristic<S> heuristic, double weight) {
        throw new UnsupportedOperationException();
    }
}
