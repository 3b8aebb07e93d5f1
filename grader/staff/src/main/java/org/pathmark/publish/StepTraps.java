package org.pathmark.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.pathmark.wire.Algorithm;

/** Traps for searches that count steps. */
final class StepTraps {
    private StepTraps() {}

    static List<Trap> of(Algorithm algorithm, Seeds seeds) {
        Sketch twoRoutes = Sketch.of("S A, S B, A C, C D, D G, B E, E G", "");
        Sketch loop = Sketch.of("S A, A S, A B, B A, B G", "");
        String tree = "S A, S B, A C, A D, B E, B F, C H, D I, E J, F ";
        SplittableRandom secret = seeds.random("webs", true);
        List<Trap> traps = new ArrayList<>(List.of(
                Trap.visible("start-is-goal", Sketch.of("G A, A G", "")),
                Trap.bothWays("one-step", Sketch.of("S A, S G, A B", "")),
                Trap.bothWays("two-routes", twoRoutes),
                Trap.bothWays("tree", Sketch.of(tree + "G", "")),
                Trap.bothWays("met-deep-first", Sketch.of("S A, S B, A B, B C, C G", "")),
                Trap.bothWays("loop", loop),
                Trap.visible("asked-twice", twoRoutes, loop, twoRoutes)));
        if (algorithm == Algorithm.BIDIRECTIONAL) {
            traps.add(Trap.bothWays("two-meetings", Sketch.of("S A, S B, A M, M C, B D, C G, D G", "")));
        } else {
            traps.add(Trap.bothWays("short-but-dear", Sketch.of("S A 9, S B 1, A G 9, B C 1, C G 1", "")));
            traps.add(Trap.visible("no-route", Sketch.of(tree + "K", "")));
        }
        if (!algorithm.isDeepening()) {
            traps.add(Trap.visible("no-route-in-a-cycle", Sketch.of("S A, A B, B S, B C, C A, D G, G D, G S", "")));
        }
        for (int number = 1; number <= 3; number++) {
            traps.add(Trap.hidden("web-" + number, Sketch.web(12, secret), Sketch.web(12, secret)));
        }
        return traps;
    }
}
