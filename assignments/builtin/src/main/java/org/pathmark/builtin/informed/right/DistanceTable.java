package org.pathmark.builtin.informed.right;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;

/** True distances in a static cache, a bucket queue that expands stale entries too, and a leftover main. */
public final class DistanceTable extends InformedTextbook {
    private static final Map<Board, Integer> DISTANCES = new HashMap<>();

    private record Link<S>(S state, double g, @Nullable Link<S> before) {
        Stream<S> states() {
            return before == null ? Stream.of(state) : Stream.concat(before.states(), Stream.of(state));
        }
    }

    public static void main(String[] arguments) {
        SlidingPuzzle puzzle = SlidingPuzzle.parse(new Scanner(System.in, UTF_8).nextLine());
        System.out.println(new DistanceTable().heuristic(puzzle.start(), puzzle));
        System.exit(0);
    }

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        if (DISTANCES.isEmpty()) {
            long began = System.currentTimeMillis();
            List<Board> layer = List.of(puzzle.goal());
            for (int depth = 0; !layer.isEmpty(); depth++) {
                int distance = depth;
                layer = layer.stream()
                        .filter(next -> DISTANCES.putIfAbsent(next, distance) == null)
                        .flatMap(next -> next.neighbors().stream())
                        .toList();
            }
            System.err.println("table built in " + (System.currentTimeMillis() - began) + " ms");
        }
        return DISTANCES.getOrDefault(board, 0);
    }

    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        TreeMap<Double, Queue<Link<S>>> buckets = new TreeMap<>();
        Set<S> closed = new HashSet<>();
        buckets.put(0.0, new ArrayDeque<>(List.of(new Link<>(problem.start(), 0, null))));
        while (!buckets.isEmpty()) {
            Link<S> link = buckets.firstEntry().getValue().poll();
            if (link == null) {
                buckets.pollFirstEntry();
            } else if (problem.isGoal(link.state())) {
                return Optional.of(link.states().toList());
            } else {
                closed.add(link.state());
                problem.successors(link.state()).stream()
                        .filter(step -> !closed.contains(step.state()))
                        .map(step -> new Link<>(step.state(), link.g() + step.cost(), link))
                        .forEach(next -> buckets.computeIfAbsent(
                                        next.g() + heuristic.estimate(next.state()), f -> new ArrayDeque<>())
                                .add(next));
            }
        }
        return Optional.empty();
    }
}
