package org.pathmark.family.heuristic.judge;

import static java.util.stream.Collectors.joining;
import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.pathmark.key.Case;

/** Writes one heuristic's rules for a handout, with the points that its cases really have. */
final class HeuristicRules {
    private HeuristicRules() {}

    static String of(Requirements requirements, List<Case> cases) {
        Map<HeuristicAspect, Integer> hundredths = new EnumMap<>(HeuristicAspect.class);
        cases.forEach(
                subject -> hundredths.merge((HeuristicAspect) subject.aspect(), subject.hundredths(), Integer::sum));
        StringBuilder text =
                new StringBuilder("| Rule for `" + cases.getFirst().method() + "` | Points |\n|---|--:|\n");
        hundredths.forEach((aspect, worth) ->
                text.append("| " + rule(aspect, requirements) + " | " + number(worth / 100.0) + " |\n"));
        text.append("\nAdmissibility, consistency, a definition and dominance keep half of their points when they are"
                + " broken on at most 1% of the states or moves. Overestimating never pays.\n");
        if (requirements.hasBudget()) {
            text.append("\nOne estimate may make " + count(requirements.budget(), "call")
                    + " of `successors`, on any problem, and so may your class's constructor."
                    + " A heuristic that makes more earns nothing from there on.\n");
        }
        return text.toString();
    }

    private static String rule(HeuristicAspect aspect, Requirements requirements) {
        return switch (aspect) {
            case VALUES -> "A number from 0 up; 0 at a goal; infinite only where no goal can be reached";
            case REPEATABLE -> "The same value when asked again";
            case ADMISSIBLE -> "Admissible: never more than the true cost to a goal";
            case CONSISTENT -> "Consistent: no move lowers it by more than the move costs";
            case STRENGTH ->
                "Strong: within 1% as high on average, or as good at saving expansions, as the heuristic named";
            case DEFINITION -> "Equal to its definition on every state";
            case DOMINANCE ->
                "Dominates a right "
                        + requirements.dominated().stream()
                                .map(other -> "`" + other.method() + "`")
                                .collect(joining(" and "))
                        + ": admissible, never lower, and higher on some state of each problem";
        };
    }
}
