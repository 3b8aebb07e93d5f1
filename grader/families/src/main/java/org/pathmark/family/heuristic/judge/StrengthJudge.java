package org.pathmark.family.heuristic.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;
import static org.pathmark.report.Words.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Rounding;
import org.pathmark.report.Metric;

/**
 * A heuristic earns the share of the strongest reference heuristic that it matches.
 *
 * <p>Inflating h never gains marks. It is first divided down until it is admissible, and it then keeps fewer marks
 * here than it lost for admissibility.
 */
final class StrengthJudge {
    private static final String EXACT =
            "This heuristic equals the true distance on every state checked, so it solves the problem to estimate it. That costs no marks.";

    private StrengthJudge() {}

    static Finding judge(HeuristicCheck check, HeuristicValues table, Admissibility admissibility) {
        if (admissibility.credit() == 0 || Double.isInfinite(admissibility.inflation())) {
            return Finding.wrong("Strength earns marks only once the heuristic stops overestimating.")
                    .drawing(() -> HeuristicPictures.spread(
                            check, table, false, check.strengthMetric().measure(table.values(), 1)));
        }
        StrengthMetric.Strength strength = check.strengthMetric().measure(table.values(), admissibility.inflation());
        double share = 0;
        String verdict = "";
        List<String> comparison = new ArrayList<>(List.of("yours: " + describe(check, strength)));
        for (StrengthMetric.ReferenceStrength reference : check.references()) {
            comparison.add(reference.name() + " (" + percent(reference.share()) + " of the marks): "
                    + describe(check, reference.strength()));
            if (strength.reaches(reference.strength())) {
                share = reference.share();
                verdict = "At least as strong as " + reference.name();
            } else if (reference.share() > share && !verdict.startsWith("Weaker")) {
                verdict = "Weaker than " + reference.name();
            }
        }
        String message = verdict + ": " + describe(check, strength) + ".";
        double kept = admissibility.holds() ? 1 : Math.min(admissibility.credit(), check.keptByOverestimate());
        if (!admissibility.holds()) {
            message += " It overestimates, so it was divided by " + number(admissibility.inflation())
                    + " first, and earns " + percent(kept) + " of its marks.";
        }
        return Finding.worth(share * kept, message)
                .showing(comparison)
                .measuring(Map.of(
                        Metric.EXPANSIONS, (double) strength.mustExpand(), Metric.MEAN_RATIO, strength.meanRatio()))
                .drawing(() -> HeuristicPictures.spread(check, table, admissibility.holds(), strength))
                .noting(isExact(check, table) ? EXACT : "");
    }

    /** Exactness is no news where a reference heuristic is exact too. */
    private static boolean isExact(HeuristicCheck check, HeuristicValues table) {
        return check.references().stream()
                        .allMatch(reference ->
                                Rounding.exceeds(1, reference.strength().meanRatio()))
                && IntStream.range(0, table.size())
                        .allMatch(state -> Double.isInfinite(table.distance(state))
                                || (table.h(state) >= 0 && !Rounding.differ(table.h(state), table.distance(state))));
    }

    /** Tells whether h, divided down until it is consistent, is exactly as strong as a reference heuristic. */
    static boolean isScaledReference(HeuristicCheck check, HeuristicValues table) {
        double slope = Consistency.steepestSlope(table);
        StrengthMetric.Strength strength = check.strengthMetric().measure(table.values(), slope);
        return Rounding.exceeds(slope, 1)
                && check.references().stream()
                        .anyMatch(reference -> reference.share() > 0
                                && !Rounding.differ(reference.strength().meanRatio(), strength.meanRatio()));
    }

    private static String describe(HeuristicCheck check, StrengthMetric.Strength strength) {
        int deadEnds = check.strengthMetric().deadEnds().length;
        String mean = "h is " + percent(strength.meanRatio()) + " of the true cost on average"
                + (deadEnds == 0
                        ? ""
                        : ", it sees " + percent((double) strength.deadEnds() / deadEnds) + " of "
                                + count(deadEnds, "dead end"));
        return strength.mustExpand() == 0
                ? mean
                : mean + ", and A* must expand " + count(strength.mustExpand(), "state") + " on the test problems";
    }
}
