package org.pathmark.builtin.informed.right;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Landscape;
import org.pathmark.api.Problem;
import org.pathmark.api.Schedule;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.BestFirstSearch;
import org.pathmark.textbook.Tiles;

/** Breaks every tie at random, takes the larger of two heuristics, and anneals by recursion. */
public final class TossesCoins implements InformedSearch {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Math.max(Tiles.misplaced(board, puzzle), Tiles.manhattan(board, puzzle));
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        Map<S, Double> coins = new HashMap<>();
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected int compare(Node<S> one, Node<S> other) {
                return one.f() != other.f()
                        ? Double.compare(one.f(), other.f())
                        : Double.compare(coin(one), coin(other));
            }

            private double coin(Node<S> node) {
                return coins.computeIfAbsent(
                        node.state(), state -> ThreadLocalRandom.current().nextDouble());
            }
        }.search();
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return bestFrom(landscape.start(), 0, landscape, schedule, RandomGenerator.getDefault());
    }

    private static <S> S bestFrom(
            S state, int step, Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        if (step == schedule.steps()) {
            return state;
        }
        S offer = landscape.randomNeighbor(state);
        double odds = Math.exp((landscape.energy(state) - landscape.energy(offer)) / schedule.temperature(step));
        S later = bestFrom(random.nextDouble() < odds ? offer : state, step + 1, landscape, schedule, random);
        return landscape.energy(later) < landscape.energy(state) ? later : state;
    }
}
