package org.pathmark.family.annealer.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.TrialContext;

/**
 * Maps the student's moves on a small instance, from every state that they reach.
 *
 * <p>A few draws from each state show that most neighbourhoods reach everything. Any other gets {@link #MANY_DRAWS}. Two
 * spanning trees, of under 1,440 moves together, connect all states; if each move has a chance of 1 in 100, one is
 * missed with probability at most 1,440 × 0.99^2500, which is 2 in 100 million.
 */
public record ReachTrial(OwnMethod subject, Objective objective, long seed) implements AnnealerTrial {
    public static final int MANY_DRAWS = 2500;
    private static final int FEW_DRAWS = 12;

    @Override
    public long evidenceBytes() {
        long states = objective.states().size();
        return 1024 + states * (16 + 4 * states);
    }

    @Override
    public Evidence run(Object solution, int round, TrialContext context) throws ReflectiveOperationException {
        StudentMethod neighbor = new StudentMethod(subject, solution, objective, context);
        RandomGenerator random = new SplittableRandom(seed + round);
        MoveGraph graph = explore(neighbor, FEW_DRAWS, random);
        return graph.gap(objective).isEmpty() ? graph : explore(neighbor, MANY_DRAWS, random);
    }

    private MoveGraph explore(StudentMethod neighbor, int draws, RandomGenerator random)
            throws ReflectiveOperationException {
        List<int[]> states = objective.states();
        int[] indexOfCode = new int[Math.powExact(objective.size(), objective.size())];
        for (int index = 0; index < states.size(); index++) {
            indexOfCode[code(states.get(index))] = index;
        }
        List<int[]> moves = new ArrayList<>(Collections.nCopies(states.size(), new int[0]));
        BitSet waiting = new BitSet();
        BitSet done = new BitSet();
        for (int from = 0; from >= 0; from = waiting.nextSetBit(0)) {
            BitSet targets = new BitSet();
            for (int draw = 0; draw < draws; draw++) {
                targets.set(indexOfCode[code(neighbor.neighbor(states.get(from), random))]);
            }
            moves.set(from, targets.stream().toArray());
            done.set(from);
            waiting.or(targets);
            waiting.andNot(done);
        }
        return new MoveGraph(moves);
    }

    private static int code(int[] state) {
        int code = 0;
        for (int number : state) {
            code = code * state.length + number;
        }
        return code;
    }
}
