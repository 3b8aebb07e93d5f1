package org.pathmark.builtin.informed;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Landscape;
import org.pathmark.api.Problem;
import org.pathmark.api.Schedule;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;

/** Fill in the three methods. Each is graded apart from the others, so you can send one at a time. */
public final class Starter implements InformedSearch {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        throw new UnsupportedOperationException();
    }
}
