package org.pathmark.builtin.informed;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Landscape;
import org.pathmark.api.Problem;
import org.pathmark.api.Schedule;
import org.pathmark.builtin.textbook.BestFirstSearch;
import org.pathmark.builtin.textbook.SimulatedAnnealing;
import org.pathmark.builtin.textbook.Tiles;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class InformedTextbook implements InformedSearch {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.manhattan(board, puzzle);
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic).search();
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random).search();
    }
}
