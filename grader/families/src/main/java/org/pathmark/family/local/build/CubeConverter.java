package org.pathmark.family.local.build;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.family.local.run.CubeLandscape;

/**
 * Finds out whether a problem's moves flip one bit each, whatever its states are and however it orders their successors. Then
 * its edges need not be kept. Each neighbour of the start is given a bit, and each later state has the bits of its
 * neighbours in the layer before. Only three layers are held at a time.
 */
final class CubeConverter<S> {
    /** The table of energies then takes 16 MiB. */
    static final int MOST_BITS = 21;

    private static final class Corner<S> {
        final S state;
        final int layer;
        int bits;
        int lastParent = -1;

        Corner(S state, int layer) {
            this.state = state;
            this.layer = layer;
        }
    }

    private final Problem<S> problem;
    private final int size;
    private final Map<S, Corner<S>> near = new HashMap<>();

    /** Takes the number of the start's successors. */
    CubeConverter(Problem<S> problem, int size) {
        this.problem = problem;
        this.size = size;
    }

    Optional<CubeLandscape> convert(ToDoubleFunction<S> energy) {
        double[] energies = new double[1 << size];
        BitSet met = new BitSet();
        List<Corner<S>> before = List.of();
        List<Corner<S>> layer = List.of(new Corner<>(problem.start(), 0));
        near.put(problem.start(), layer.getFirst());
        for (int depth = 0; depth <= size; depth++) {
            List<Corner<S>> next = new ArrayList<>();
            long expected = (long) layer.size() * (size - depth) / (depth + 1);
            for (Corner<S> corner : layer) {
                if (Integer.bitCount(corner.bits) != depth
                        || met.get(corner.bits)
                        || !expand(corner, next)
                        || next.size() > expected) {
                    return Optional.empty();
                }
                met.set(corner.bits);
                energies[corner.bits] = energy.applyAsDouble(corner.state);
            }
            before.forEach(corner -> near.remove(corner.state));
            before = layer;
            layer = next;
        }
        return met.cardinality() == energies.length ? Optional.of(new CubeLandscape(energies)) : Optional.empty();
    }

    /** Hands a state's bits on, and tells whether it has a move for each bit: back for those that are set, and on for the rest. */
    private boolean expand(Corner<S> corner, List<Corner<S>> next) {
        List<Step<S>> steps = problem.successors(corner.state);
        int cleared = 0;
        int onward = 0;
        for (Step<S> step : steps) {
            Corner<S> neighbor = near.get(step.state());
            if (neighbor == null) {
                neighbor = new Corner<>(step.state(), corner.layer + 1);
                near.put(step.state(), neighbor);
                next.add(neighbor);
            }
            if (neighbor.lastParent == corner.bits) {
                return false;
            } else if (neighbor.layer > corner.layer) {
                neighbor.lastParent = corner.bits;
                neighbor.bits |= corner.layer == 0 ? 1 << onward : corner.bits;
                onward++;
            } else {
                cleared |= neighbor.bits ^ corner.bits;
            }
        }
        return steps.size() == size && onward == size - corner.layer && cleared == corner.bits;
    }
}
