package org.pathmark.family.local.judge;

import static org.pathmark.family.local.judge.SmallChecks.size;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.pathmark.family.local.run.CollidingLandscape;
import org.pathmark.family.local.run.CubeLandscape;
import org.pathmark.family.local.run.GraphLandscape;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.PermutationLandscape;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.SmallLandscapes;
import org.pathmark.family.local.run.SubsetLandscape;
import org.pathmark.judge.Prober;
import org.pathmark.wire.Graph;

/** Takes states out of a landscape for as long as a method still fails on it in the same way. */
final class Shrinker {
    /** Up to this size, every state is tried by itself. */
    private static final int SMALL = 12;

    private final Prober prober;
    private final Predicate<WalkRun> fails;
    private WalkRun smallest;

    private Shrinker(WalkRun failed, Predicate<WalkRun> fails, Prober prober) {
        this.prober = prober;
        this.fails = fails;
        smallest = failed;
    }

    static WalkRun shrink(WalkRun failed, Predicate<WalkRun> fails, Prober prober) {
        Shrinker shrinker = new Shrinker(failed, fails, prober);
        shrinker.cut(true);
        shrinker.cut(false);
        for (int state = size(shrinker.smallest.landscape()) - 1; state > 0 && state < SMALL; state--) {
            shrinker.remove(state, state + 1);
        }
        return shrinker.smallest;
    }

    /** Removes ever shorter runs of states, from the end or from just after the start. */
    private void cut(boolean fromEnd) {
        for (int run = Integer.highestOneBit(size(smallest.landscape())); run > 0; run /= 2) {
            int from = fromEnd ? size(smallest.landscape()) - run : 1;
            remove(from, from + run);
        }
    }

    private void remove(int from, int to) {
        if (size(smallest.landscape()) - (to - from) >= 2) {
            WalkRun run =
                    WalkRun.probe(SmallChecks.on(smallest.check(), without(smallest.landscape(), from, to)), prober);
            smallest = fails.test(run) ? run : smallest;
        }
    }

    private static LandscapeData without(LandscapeData landscape, int from, int to) {
        return switch (landscape) {
            case GraphLandscape(Graph graph, double[] energies) ->
                SmallLandscapes.of(
                        without(energies, from, to),
                        state -> neighbors(graph, state < from ? state : state + to - from, from, to));
            case ScriptedLandscape(double start, double[] rises) -> {
                double[] kept = without(rises, from - 1, to - 1);
                // Without some rises, the falls after them must still stay above energy 0.
                double falls = -Arrays.stream(kept).filter(rise -> rise < 0).sum();
                yield new ScriptedLandscape(Math.max(start, falls + 1), kept);
            }
            case CollidingLandscape(LandscapeData plain) -> new CollidingLandscape(without(plain, from, to));
            case PermutationLandscape _, CubeLandscape _, SubsetLandscape _ ->
                throw new IllegalArgumentException("its states are not listed");
        };
    }

    private static double[] without(double[] values, int from, int to) {
        return DoubleStream.concat(Arrays.stream(values, 0, from), Arrays.stream(values, to, values.length))
                .toArray();
    }

    /** A removed neighbour gives way to its own neighbours. A state that is left with none gets the one before it. */
    private static int[] neighbors(Graph graph, int state, int from, int to) {
        List<Integer> kept = new ArrayList<>();
        Set<Integer> seen = new HashSet<>(List.of(state));
        Deque<Integer> open = new ArrayDeque<>(List.of(state));
        while (!open.isEmpty()) {
            int through = open.remove();
            for (int edge = graph.first(through); edge < graph.end(through); edge++) {
                int target = graph.target(edge);
                if (seen.add(target)) {
                    (target >= from && target < to ? open : kept).add(target);
                }
            }
        }
        int renumbered = state < from ? state : state - (to - from);
        return kept.isEmpty()
                ? new int[] {Math.abs(renumbered - 1)}
                : kept.stream()
                        .mapToInt(target -> target < from ? target : target - (to - from))
                        .toArray();
    }
}
