package org.pathmark.builtin.uninformed.right;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.api.UninformedSearch;
import org.pathmark.textbook.BidirectionalSearch;

/** Recursion wherever it will do, no pruning of cycles within a limit, and whole layers at a time. */
public final class Recursive implements UninformedSearch {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        return byLayer(problem, List.of(List.of(problem.start())), new HashSet<>(Set.of(problem.start())));
    }

    private static <S> Optional<List<S>> byLayer(Problem<S> problem, List<List<S>> layer, Set<S> seen) {
        Optional<List<S>> done =
                layer.stream().filter(path -> problem.isGoal(last(path))).findAny();
        if (done.isPresent() || layer.isEmpty()) {
            return done;
        }
        return byLayer(
                problem,
                layer.stream()
                        .flatMap(path -> longer(path, problem.successors(last(path))))
                        .filter(path -> seen.add(last(path)))
                        .toList(),
                seen);
    }

    @Override
    public <S> Optional<List<S>> depthFirst(Problem<S> problem) {
        return descend(problem, List.of(problem.start()), new HashSet<>());
    }

    private static <S> Optional<List<S>> descend(Problem<S> problem, List<S> path, Set<S> seen) {
        Optional<List<S>> found = Optional.of(path).filter(whole -> problem.isGoal(last(whole)));
        if (found.isEmpty() && seen.add(last(path))) {
            for (List<S> next : longer(path, problem.successors(last(path))).toList()) {
                found = found.or(() -> descend(problem, next, seen));
            }
        }
        return found;
    }

    @Override
    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        return within(problem, List.of(problem.start()), limit);
    }

    private static <S> Limited<S> within(Problem<S> problem, List<S> path, int limit) {
        if (problem.isGoal(last(path)) || limit == 0) {
            return problem.isGoal(last(path)) ? Limited.found(path) : Limited.cutoff();
        }
        Limited<S> result = Limited.failure();
        for (List<S> next : longer(path, problem.successors(last(path))).toList()) {
            Limited<S> below = within(problem, next, limit - 1);
            if (below.path().isPresent()) {
                return below;
            }
            result = below.isCutoff() ? below : result;
        }
        return result;
    }

    @Override
    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        return Stream.iterate(0, limit -> limit + 1)
                .map(limit -> depthLimited(problem, limit))
                .filter(result -> !result.isCutoff())
                .findFirst()
                .flatMap(Limited::path);
    }

    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        Queue<Step<List<S>>> open = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
        Set<S> settled = new HashSet<>();
        for (Step<List<S>> route = new Step<>(List.of(problem.start()), 0); route != null; route = open.poll()) {
            if (problem.isGoal(last(route.state()))) {
                return Optional.of(route.state());
            }
            for (Step<S> step :
                    settled.add(last(route.state())) ? problem.successors(last(route.state())) : List.<Step<S>>of()) {
                open.add(
                        new Step<>(longer(route.state(), List.of(step)).toList().get(0), route.cost() + step.cost()));
            }
        }
        return Optional.empty();
    }

    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        return new BidirectionalSearch<>(problem) {
            @Override
            protected boolean goesForward(int turn, int forwardSize, int backwardSize) {
                return turn % 2 == 1;
            }
        }.search();
    }

    private static <S> S last(List<S> path) {
        return path.get(path.size() - 1);
    }

    private static <S> Stream<List<S>> longer(List<S> path, List<Step<S>> steps) {
        return steps.stream()
                .map(step ->
                        Stream.concat(path.stream(), Stream.of(step.state())).toList());
    }
}
