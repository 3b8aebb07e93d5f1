package org.pathmark.family.search.build;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.authoring.Instance;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.Marking;
import org.pathmark.build.Regions;
import org.pathmark.build.Space;

/**
 * Cuts from a problem that is too large to list all that a right search can meet. Under any tie-break, and wherever it
 * tests for the goal, it expands no state whose g + weight × h is above weight × C*. The successors of those are the rim.
 */
final class SearchRegions {
    /** A problem with other moves, each of which costs 1. */
    private record InSteps<S>(Problem<S> problem, Function<S, List<Step<S>>> moves) implements Problem<S> {
        @Override
        public S start() {
            return problem.start();
        }

        @Override
        public boolean isGoal(S state) {
            return problem.isGoal(state);
        }

        @Override
        public List<Step<S>> successors(S state) {
            return moves.apply(state).stream()
                    .map(step -> new Step<>(step.state(), 1))
                    .toList();
        }
    }

    private final SearchAlgorithm algorithm;
    private final boolean informed;
    private final boolean bothWays;
    private final boolean reopening;

    /** The first edition passed over the added instances that only these regions can cover, and must still do so. */
    private final boolean wide;

    SearchRegions(SearchAlgorithm algorithm, boolean reopening, Marking marking) {
        this.algorithm = algorithm;
        this.reopening = reopening;
        informed = algorithm.call().takes(Heuristic.class);
        bothWays = algorithm.call().takes(Reversible.class);
        wide = marking.includes(Marking.SECOND);
    }

    /** Returns how many states a region may expand around a start that cannot be drawn again. */
    int largest() {
        return wide ? Regions.LARGEST : Regions.QUICK;
    }

    /** Refuses an instance that is too large to list, unless a region can cover this search on it. */
    void requireCover(Instance<?, ?> instance) {
        String tooLarge = Space.tooLarge("The instance \"" + instance.name() + "\"");
        String method = algorithm.call().method();
        if (algorithm.regionWeight().isEmpty() || !(wide || (informed && !reopening))) {
            throw new AuthoringException(tooLarge + " A right " + method
                    + " may wander through any of them, so no part of them will do. Give " + method
                    + " a smaller problem.");
        } else if (bothWays && !(instance.problem() instanceof Reversible<?>)) {
            throw new AuthoringException(tooLarge + " For " + method + " to be judged on a part of them, "
                    + instance.problem().getClass().getName() + " must implement Reversible.");
        } else if (instance.starts() instanceof Instance.Drawn<?>) {
            throw new AuthoringException(
                    tooLarge
                            + " So starts cannot be drawn from them. In place of drawn, use from(state) or scrambled(count, steps).");
        }
    }

    /** Returns the region of one start, which is its state 0, unless that has more than {@code most} states to expand. */
    <S> Optional<Space<S>> around(Problem<S> problem, ToDoubleFunction<S> guide, S start, int most) {
        Regions<S> regions = new Regions<>(
                algorithm.rules().countsSteps() ? new InSteps<>(problem, problem::successors) : problem,
                informed ? guide : _ -> 0,
                most);
        OptionalDouble best = regions.leastCost(start);
        if (best.isEmpty()) {
            return Optional.empty();
        }
        double weight = algorithm.regionWeight().orElseThrow();
        return regions.within(start, weight, weight * best.getAsDouble())
                .flatMap(interior -> bothWays && problem instanceof Reversible<S> reversible
                        ? withGoalSide(interior, reversible, best.getAsDouble(), most)
                        : Optional.of(interior))
                .flatMap(interior -> Space.region(problem, interior));
    }

    /**
     * However the sides take turns, the goal's goes no deeper than the whole path. The predecessors that it is given are
     * the region's edges turned round, so the layer after that is expanded too.
     */
    private static <S> Optional<List<S>> withGoalSide(
            List<S> startSide, Reversible<S> problem, double steps, int most) {
        return new Regions<>(new InSteps<>(problem, problem::predecessors), _ -> 0, most)
                .within(problem.goal(), 1, steps + 1)
                .map(goalSide ->
                        Stream.concat(startSide.stream(), goalSide.stream()).toList());
    }
}
