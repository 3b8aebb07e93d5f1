package org.pathmark.family.heuristic.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.stream.IntStream;
import org.pathmark.judge.Distances;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Rounding;
import org.pathmark.judge.Routes;

/** A heuristic is admissible when h ≤ h* on every state. NaN is not at most anything. */
public final class Admissibility {
    private final HeuristicValues table;
    private final Violations violations;
    private double inflation = 1;

    public Admissibility(HeuristicValues table) {
        this.table = table;
        violations = new Violations(table);
        for (int state = 0; state < table.size(); state++) {
            double h = table.h(state);
            if (Double.isNaN(h)) {
                violations.add(state);
            } else if (Rounding.exceeds(h, table.bound(state))) {
                violations.add(state);
                inflation = Math.max(inflation, h / table.bound(state));
            }
        }
    }

    public boolean holds() {
        return violations.count() == 0;
    }

    double credit() {
        return violations.credit(table.measured());
    }

    /** Returns the least number that h must be divided by to be admissible. */
    double inflation() {
        return inflation;
    }

    public Finding finding() {
        if (holds()) {
            return Finding.right(
                    "Never above the true cost: " + table.scope(table.measured(), "state") + "." + bounded());
        }
        int state = violations.nearest();
        int[] path = Distances.path(table.graph(), table.bounds(), state);
        String truth = path.length == 0
                ? "which is no estimate"
                : path.length == 1
                        ? "but that is a goal"
                        : "but it is solved " + effort(state, path) + ": " + Routes.brief(table.labels(), path);
        return Finding.worth(
                        credit(),
                        "h = " + number(table.h(state)) + " on " + table.label(state) + ", " + truth
                                + ". It overestimates on " + table.among(violations.count(), "state") + ".")
                .showing(Routes.spelledOut(
                        table.isOnlyBounded(state) ? "A solution:" : "A cheapest solution:", table.labels(), path))
                .drawing(() -> HeuristicPictures.solution(table, state));
    }

    private String bounded() {
        long bounded =
                IntStream.range(0, table.size()).filter(table::isOnlyBounded).count();
        return bounded == 0
                ? ""
                : " For " + count(bounded, "state")
                        + " among them, h was compared with the cost of a known path, which may not be the cheapest.";
    }

    private String effort(int state, int[] path) {
        int moves = path.length - 1;
        return table.bound(state) == moves
                ? "in " + count(moves, "move")
                : "at a cost of " + number(table.bound(state));
    }
}
