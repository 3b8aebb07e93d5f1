package org.pathmark.textbook;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Landscape;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Schedule;
import org.pathmark.api.Step;

/** The right answer to every generic method. An assignment's samples override what they do differently. */
public abstract class Textbook {
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        return new FrontierSearch<>(problem, false).search();
    }

    public <S> Optional<List<S>> depthFirst(Problem<S> problem) {
        return new FrontierSearch<>(problem, true).search();
    }

    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        return new BoundedSearch<>(problem).within(limit);
    }

    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        return new BoundedSearch<>(problem).search();
    }

    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        return new BidirectionalSearch<>(problem).search();
    }

    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return new BestFirstSearch<>(problem, state -> 0).search();
    }

    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return 0;
            }
        }.search();
    }

    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic).search();
    }

    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BoundedSearch<>(problem, heuristic).search();
    }

    public <S> Optional<List<S>> weightedAStar(Problem<S> problem, Heuristic<S> heuristic, double weight) {
        return new BestFirstSearch<>(problem, state -> weight * heuristic.estimate(state)).search();
    }

    public <S> S hillClimbing(Landscape<S> landscape) {
        return new HillClimber<>(landscape, 0).search();
    }

    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        return new HillClimber<>(landscape, limit).search();
    }

    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        return new HillClimber<>(landscape, 0).searchWithRestarts(restarts);
    }

    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        return new SimulatedAnnealing<>(landscape, schedule, random).search();
    }
}
