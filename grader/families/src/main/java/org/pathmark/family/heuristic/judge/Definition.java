package org.pathmark.family.heuristic.judge;

import static org.pathmark.report.Words.number;

import org.pathmark.judge.Finding;
import org.pathmark.judge.Rounding;

/** A heuristic meets its definition when the two are equal on every state. */
final class Definition {
    private Definition() {}

    static Finding judge(HeuristicValues table, double[] defined) {
        Violations violations = new Violations(table);
        int higher = 0;
        int lower = 0;
        for (int state = 0; state < table.size(); state++) {
            double h = table.h(state);
            if (Double.isNaN(h) || h == Double.NEGATIVE_INFINITY || Rounding.differ(h, defined[state])) {
                violations.add(state);
                higher += h > defined[state] ? 1 : 0;
                lower += h < defined[state] ? 1 : 0;
            }
        }
        if (violations.count() == 0) {
            return Finding.right("Equal to its definition: " + table.scope(table.size(), "state") + ".");
        }
        int state = violations.nearest();
        String direction = higher == violations.count()
                ? ", and yours is higher on each"
                : lower == violations.count() ? ", and yours is lower on each" : "";
        return Finding.worth(
                        violations.credit(table.size()),
                        "h = " + number(table.h(state)) + " on " + table.label(state) + ", but its definition gives "
                                + number(defined[state]) + ". They differ on "
                                + table.among(violations.count(), "state") + direction + ".")
                .drawing(() -> HeuristicPictures.mismatch(table, state, "Definition", defined[state]));
    }
}
