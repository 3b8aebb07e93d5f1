package org.pathmark.family.heuristic.judge;

import static java.util.stream.Collectors.joining;
import static org.pathmark.report.Words.number;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.family.heuristic.judge.Requirements.Dominated;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Rounding;

/** An admissible heuristic dominates another when it is at least as high on every state, and higher on one. */
public final class Dominance {
    private Dominance() {}

    /** Any heuristic can be inflated past another, so one that overestimates earns nothing here. */
    static Finding judge(HeuristicValues table, Admissibility admissibility, List<Dominated> others) {
        Finding worst = others.stream()
                .map(other -> against(table, other))
                .min(Comparator.comparingDouble(Finding::credit))
                .orElseThrow();
        if (!admissibility.holds() && worst.credit() > 0) {
            return Finding.wrong("Dominance earns marks only once the heuristic stops overestimating.");
        }
        return worst.isRight()
                ? Finding.right("Never below "
                        + others.stream().map(Dominance::name).collect(joining(" or ")) + ": "
                        + table.scope(table.size(), "state") + ".")
                : worst;
    }

    public static Finding against(HeuristicValues table, Dominated other) {
        Violations violations = new Violations(table);
        for (int state = 0; state < table.size(); state++) {
            if (!(table.h(state) > Double.NEGATIVE_INFINITY)
                    || Rounding.exceeds(other.values()[state], table.h(state))) {
                violations.add(state);
            }
        }
        boolean noBetter = other.strictly() && !isAboveSomewhere(table.values(), other.values());
        if (violations.count() == 0) {
            return noBetter
                    ? Finding.wrong("It equals " + name(other) + " on every state checked. To dominate it, h must be"
                            + " higher on at least one.")
                    : Finding.right("");
        }
        int state = violations.nearest();
        return Finding.worth(
                        noBetter ? 0 : violations.credit(table.size()),
                        "h = " + number(table.h(state)) + " on " + table.label(state) + ", where " + name(other)
                                + " gives " + number(other.values()[state]) + ". It falls short on "
                                + table.among(violations.count(), "state") + ".")
                .drawing(() -> HeuristicPictures.mismatch(table, state, other.method(), other.values()[state]));
    }

    public static boolean isAboveSomewhere(double[] values, double[] others) {
        return IntStream.range(0, values.length).anyMatch(state -> Rounding.exceeds(values[state], others[state]));
    }

    private static String name(Dominated other) {
        return "a right " + other.method();
    }
}
