package org.pathmark.family.local.judge;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pathmark.judge.Rounding;

/** Steepest descent with some mistakes made in it. With none, it is the right algorithm. */
record ClimbModel(List<Mistake> mistakes) {
    static final ClimbModel RIGHT = new ClimbModel(List.of());

    /** A way to get a climb wrong. Several may have one cause. */
    enum Variant {
        NEGATED(WalkCause.SIGN_FLIPPED),
        HIGHEST(WalkCause.PICKS_HIGHEST),
        FIRST_BETTER(WalkCause.FIRST_IMPROVEMENT),
        LAST_BETTER(WalkCause.LAST_IMPROVEMENT),
        ANY_BETTER(WalkCause.ANY_IMPROVEMENT),
        INT_ENERGY(WalkCause.WHOLE_ENERGIES),
        LONG_ENERGY(WalkCause.WHOLE_ENERGIES),
        ROUNDED_ENERGY(WalkCause.WHOLE_ENERGIES),
        INT_COMPARATOR(WalkCause.WHOLE_ENERGIES),
        INT_DIFFERENCE(WalkCause.WHOLE_ENERGIES),
        NOT_FIRST(WalkCause.SKIPS_FIRST_NEIGHBOR),
        NOT_LAST(WalkCause.SKIPS_LAST_NEIGHBOR),
        MOST_NEIGHBORS(WalkCause.NEIGHBOR_CAP),
        MOST_MOVES(WalkCause.MOVE_CAP),
        INITIAL_BEST(WalkCause.LARGE_ENERGIES),
        BY_HASH(WalkCause.HASH_AS_IDENTITY),
        ALWAYS_MOVES(WalkCause.LEAVES_OPTIMUM),
        NO_LIMIT(WalkCause.WALKS_ON_PLATEAU),
        ZERO_LIMIT(WalkCause.NO_SIDEWAYS_MOVES),
        SHIFTED_LIMIT(WalkCause.LIMIT_OFF_BY_ONE),
        FIXED_LIMIT(WalkCause.OWN_LIMIT),
        CAPPED_LIMIT(WalkCause.OWN_LIMIT),
        COUNTS_ALL_SIDEWAYS(WalkCause.SIDEWAYS_COUNT_NOT_RESET),
        COUNTS_ALL_MOVES(WalkCause.LIMIT_COUNTS_EVERY_MOVE);

        final WalkCause cause;

        Variant(WalkCause cause) {
            this.cause = cause;
        }
    }

    /** A variant, with the number that the student picked if it has one. */
    record Mistake(Variant variant, int amount) {}

    ClimbModel without(Mistake mistake) {
        return new ClimbModel(
                mistakes.stream().filter(other -> !other.equals(mistake)).toList());
    }

    /** Tells whether this climb could have made a choice, under some way of breaking ties. */
    boolean allows(Choice choice) {
        boolean stops = choice.chosen() == Choice.STOP;
        if ((stops && choice.energy() == 0)
                || (choice.colliding() && has(Variant.BY_HASH))
                || (has(Variant.ALWAYS_MOVES) && hasOverrun(choice))) {
            return true;
        } else if (choice.moves() >= amount(Variant.MOST_MOVES, Integer.MAX_VALUE)) {
            return stops;
        } else if (has(Variant.INITIAL_BEST)
                && Arrays.stream(choice.around()).allMatch(energy -> energy >= amount(Variant.INITIAL_BEST, 0))) {
            return stops;
        }
        int end = Math.min(
                choice.around().length - (has(Variant.NOT_LAST) ? 1 : 0),
                amount(Variant.MOST_NEIGHBORS, Integer.MAX_VALUE));
        int[] seen = IntStream.range(has(Variant.NOT_FIRST) ? 1 : 0, end).toArray();
        // Any climb may keep away from the states that it has visited.
        return allowsAmong(choice, seen)
                || allowsAmong(
                        choice,
                        Arrays.stream(seen)
                                .filter(index -> !choice.visited().get(index))
                                .toArray());
    }

    /** Tells whether it has made a move that was no gain as it sees energies. What it does after that follows no one rule. */
    private boolean hasOverrun(Choice choice) {
        return (has(Variant.NEGATED) ? choice.descended() : choice.overran())
                || (choice.chosen() == Choice.STOP
                        && choice.moves() > 0
                        && perceived(choice.energy()) >= perceived(choice.previous()));
    }

    private boolean allowsAmong(Choice choice, int[] seen) {
        if (seen.length == 0) {
            return choice.chosen() == Choice.STOP;
        }
        double here = perceived(choice.energy());
        for (int pick : picks(choice, seen)) {
            double there = perceived(choice.around()[pick]);
            double rise = has(Variant.INT_DIFFERENCE) ? (int) (there - here) : there - here;
            boolean either = rise == 0 ? choice.limit() == Choice.ANY_LIMIT : !Rounding.differ(there, here);
            boolean moves = rise < 0 || (rise == 0 && maySidestep(choice)) || has(Variant.ALWAYS_MOVES);
            if (choice.chosen() == pick
                    ? moves || either
                    : choice.chosen() == Choice.STOP
                            && (!moves || either || choice.visited().get(pick))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the neighbours that it might compare with the current state. */
    private int[] picks(Choice choice, int[] seen) {
        double here = perceived(choice.energy());
        double[] energies = Arrays.stream(choice.around()).map(this::perceived).toArray();
        if (has(Variant.FIRST_BETTER) || has(Variant.LAST_BETTER) || has(Variant.ANY_BETTER)) {
            int[] lower =
                    Arrays.stream(seen).filter(index -> energies[index] < here).toArray();
            int[] noHigher =
                    Arrays.stream(seen).filter(index -> energies[index] <= here).toArray();
            if (lower.length > 0) {
                int[] taken = maySidestep(choice) ? noHigher : lower;
                return has(Variant.ANY_BETTER)
                        ? taken
                        : has(Variant.FIRST_BETTER)
                                ? new int[] {lower[0], taken[0]}
                                : new int[] {lower[lower.length - 1], taken[taken.length - 1]};
            }
        }
        DoubleStream all = Arrays.stream(seen).mapToDouble(index -> energies[index]);
        double best = (has(Variant.HIGHEST) ? all.max() : all.min()).orElseThrow();
        boolean coarse = has(Variant.INT_COMPARATOR) || has(Variant.INT_DIFFERENCE);
        return Arrays.stream(seen)
                .filter(index ->
                        coarse ? Math.abs(energies[index] - best) < 1 : !Rounding.differ(energies[index], best))
                .toArray();
    }

    private double perceived(double energy) {
        double whole = has(Variant.INT_ENERGY)
                ? (int) energy
                : has(Variant.LONG_ENERGY)
                        ? Math.floor(energy)
                        : has(Variant.ROUNDED_ENERGY) ? Math.floor(energy + 0.5) : energy;
        return has(Variant.NEGATED) ? -whole : whole;
    }

    private boolean maySidestep(Choice choice) {
        int limit =
                Math.min(amount(Variant.FIXED_LIMIT, choice.limit()), amount(Variant.CAPPED_LIMIT, Integer.MAX_VALUE));
        int made = has(Variant.COUNTS_ALL_MOVES)
                ? choice.moves()
                : has(Variant.COUNTS_ALL_SIDEWAYS) ? choice.sidewaysInAll() : choice.sidewaysInARow();
        return choice.limit() == Choice.ANY_LIMIT
                || has(Variant.NO_LIMIT)
                || (!has(Variant.ZERO_LIMIT) && made < limit + amount(Variant.SHIFTED_LIMIT, 0));
    }

    private boolean has(Variant variant) {
        return find(variant) != null;
    }

    private int amount(Variant variant, int otherwise) {
        Mistake mistake = find(variant);
        return mistake == null ? otherwise : mistake.amount();
    }

    private @Nullable Mistake find(Variant variant) {
        for (Mistake mistake : mistakes) {
            if (mistake.variant() == variant) {
                return mistake;
            }
        }
        return null;
    }
}
