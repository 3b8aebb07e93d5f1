package org.pathmark.family.annealer.judge;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.TourObjective;
import org.pathmark.report.Diagnosis;

/** Recognises what is wrong with a neighbourhood from the moves that it made. */
final class MoveCauses {
    /** A random solution differs from another by about 1. */
    private static final double LARGE = 0.6;

    /** A move from one state to another. */
    record Move(int[] from, int[] to) {
        int[] changed() {
            return IntStream.range(0, from.length)
                    .filter(at -> from[at] != to[at])
                    .toArray();
        }

        int itemsAdded() {
            return Arrays.stream(to).sum() - Arrays.stream(from).sum();
        }
    }

    private MoveCauses() {}

    static Optional<Diagnosis> of(Objective objective, List<Move> proposed) {
        List<Move> moves = proposed.stream()
                .filter(move -> !Arrays.equals(move.from(), move.to()))
                .toList();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        return (objective instanceof TourObjective
                        ? ofTours(moves, objective.size())
                        : ofChoices(moves, objective.size()))
                .map(AnnealerCause::diagnosis);
    }

    private static Optional<AnnealerCause> ofTours(List<Move> moves, int size) {
        if (moves.stream()
                        .flatMapToInt(move -> Arrays.stream(move.changed()))
                        .distinct()
                        .count()
                < size - 1) {
            return Optional.of(AnnealerCause.POSITIONS_NEVER_MOVE);
        } else if (moves.stream()
                .map(Move::changed)
                .allMatch(at -> at.length == 2 && (at[1] - at[0] == 1 || at[1] - at[0] == size - 1))) {
            return Optional.of(AnnealerCause.ONLY_ADJACENT);
        }
        return tooLarge(moves, move -> (double) newLegs(move) / size);
    }

    private static Optional<AnnealerCause> ofChoices(List<Move> moves, int size) {
        if (moves.stream().allMatch(move -> move.itemsAdded() == 0)) {
            return Optional.of(AnnealerCause.KEEPS_THE_COUNT);
        } else if (moves.stream().allMatch(move -> move.itemsAdded() == move.changed().length)) {
            return Optional.of(AnnealerCause.ONLY_ADDS);
        }
        return tooLarge(moves, move -> 2.0 * move.changed().length / size);
    }

    /** On a few cities or items, even a small move changes most of a solution. */
    private static Optional<AnnealerCause> tooLarge(List<Move> moves, ToDoubleFunction<Move> difference) {
        return moves.getFirst().from().length >= 10
                        && moves.stream().mapToDouble(difference).average().orElseThrow() > LARGE
                ? Optional.of(AnnealerCause.MOVE_TOO_LARGE)
                : Optional.empty();
    }

    private static long newLegs(Move move) {
        int size = move.from().length;
        int[] after = new int[size];
        IntStream.range(0, size).forEach(at -> after[move.from()[at]] = move.from()[(at + 1) % size]);
        int[] to = move.to();
        return IntStream.range(0, size)
                .filter(at -> after[to[at]] != to[(at + 1) % size] && after[to[(at + 1) % size]] != to[at])
                .count();
    }
}
