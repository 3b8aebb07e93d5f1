package org.pathmark.family.annealer.run;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.wire.Evidence;

/** For each of a small instance's states, by its index, those that were proposed from it. State 0 is the start. */
public record MoveGraph(List<int[]> moves) implements Evidence {
    /** A solution that the moves reach, and another to which none lead from there. */
    public record Gap(int from, int to) {}

    /** Returns the states that can be reached from one, itself included. */
    public BitSet reachedFrom(int state) {
        BitSet reached = new BitSet();
        int[] queue = new int[moves.size()];
        int length = 0;
        queue[length++] = state;
        reached.set(state);
        for (int head = 0; head < length; head++) {
            for (int next : moves.get(queue[head])) {
                if (!reached.get(next)) {
                    reached.set(next);
                    queue[length++] = next;
                }
            }
        }
        return reached;
    }

    /** Looks for a gap. A route may pass through states that are no solutions, and any form of a solution will do. */
    public Optional<Gap> gap(Objective objective) {
        List<int[]> states = objective.states();
        // A state that leads back to the start reaches whatever the start does.
        BitSet leadBack = leadingToStart();
        BitSet reached = reachedFrom(0);
        for (int from = 0; from >= 0; from = reached.nextSetBit(from + 1)) {
            if ((from == 0 || !leadBack.get(from)) && Double.isFinite(objective.cost(states.get(from)))) {
                Set<Long> found = solutions(objective, states, reachedFrom(from));
                for (int to = 0; to < states.size(); to++) {
                    if (Double.isFinite(objective.cost(states.get(to)))
                            && !found.contains(objective.solution(states.get(to)))) {
                        return Optional.of(new Gap(from, to));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the different solutions among some of the states. */
    public static Set<Long> solutions(Objective objective, List<int[]> states, BitSet among) {
        Set<Long> solutions = new HashSet<>();
        for (int at = among.nextSetBit(0); at >= 0; at = among.nextSetBit(at + 1)) {
            if (Double.isFinite(objective.cost(states.get(at)))) {
                solutions.add(objective.solution(states.get(at)));
            }
        }
        return solutions;
    }

    private BitSet leadingToStart() {
        BitSet leading = new BitSet();
        leading.set(0);
        for (int known = 0; known < leading.cardinality(); ) {
            known = leading.cardinality();
            for (int from = leading.nextClearBit(0); from < moves.size(); from = leading.nextClearBit(from + 1)) {
                for (int next : moves.get(from)) {
                    if (leading.get(next)) {
                        leading.set(from);
                    }
                }
            }
        }
        return leading;
    }
}
