package org.pathmark.builtin.fifteen.right;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;

/** Additive pattern databases of three tiles each, built for whichever goal is asked about, and an IDA* in floats. */
public final class PatternDatabase extends FifteenTextbook {
    private static final int GROUP = 3;

    private final Map<Board, List<int[]>> databases = new HashMap<>();

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        List<int[]> tables = databases.computeIfAbsent(
                puzzle.goal(),
                goal -> IntStream.range(0, 5)
                        .mapToObj(group -> build(index(goal, group)))
                        .toList());
        return IntStream.range(0, 5)
                .map(group -> tables.get(group)[index(board, group)])
                .sum();
    }

    /** Packs the cells of a group's tiles, four bits each. */
    private static int index(Board board, int group) {
        int index = 0;
        for (int tile = group * GROUP + 1; tile <= (group + 1) * GROUP; tile++) {
            index = index << 4 | (board.rowOf(tile) * 4 + board.columnOf(tile));
        }
        return index;
    }

    /** Counts the moves of the group's own tiles, which may step onto any cell that none of them holds. */
    private static int[] build(int goal) {
        int[] moves = new int[1 << (4 * GROUP)];
        for (Queue<Integer> frontier = new ArrayDeque<>(List.of(goal)); !frontier.isEmpty(); ) {
            int index = frontier.remove();
            List<Integer> cells = List.of(index & 15, index >> 4 & 15, index >> 8);
            for (int slot = 0; slot < GROUP; slot++) {
                for (int to = 0; to < 16; to++) {
                    int from = cells.get(slot);
                    int next = index + ((to - from) << (4 * slot));
                    if (Math.abs(to / 4 - from / 4) + Math.abs(to % 4 - from % 4) == 1
                            && !cells.contains(to)
                            && next != goal
                            && moves[next] == 0) {
                        moves[next] = moves[index] + 1;
                        frontier.add(next);
                    }
                }
            }
        }
        return moves;
    }

    @Override
    public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
        Deque<S> path = new ArrayDeque<>();
        float bound = 0;
        while (bound >= 0 && Float.isFinite(bound)) {
            bound = probe(problem, heuristic, problem.start(), 0, bound, path);
        }
        return bound < 0 ? Optional.of(List.copyOf(path)) : Optional.empty();
    }

    /** Returns the least f past the bound, or −1 once the path has been filled in. No cycle is pruned. */
    private static <S> float probe(
            Problem<S> problem, Heuristic<S> heuristic, S state, float g, float bound, Deque<S> path) {
        float f = g + (float) heuristic.estimate(state);
        if (f > bound) {
            return f;
        }
        float least = problem.isGoal(state) ? -1 : Float.POSITIVE_INFINITY;
        for (Step<S> step : least < 0 ? List.<Step<S>>of() : problem.successors(state)) {
            least = least < 0
                    ? least
                    : Math.min(least, probe(problem, heuristic, step.state(), g + (float) step.cost(), bound, path));
        }
        if (least < 0) {
            path.addFirst(state);
        }
        return least;
    }
}
