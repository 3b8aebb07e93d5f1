package org.pathmark.family.heuristic.build;

import org.pathmark.build.Marking;
import org.pathmark.family.heuristic.judge.HeuristicAspect;

/**
 * How a heuristic's points are shared among its rules.
 *
 * @param keptByOverestimate the most of its strength points that a heuristic keeps when it overestimates. They must come
 *     to less than the half of admissibility's that it loses, or inflating a weak heuristic could pay
 */
record HeuristicWeights(
        int values, int repeatable, int admissible, int consistent, int strength, double keptByOverestimate) {
    /** Since the second edition h = 0, which keeps every rule but strength, earns under a third. */
    static HeuristicWeights of(Marking marking) {
        return marking.includes(Marking.SECOND)
                ? new HeuristicWeights(2, 1, 5, 3, 24, 0.1)
                : new HeuristicWeights(3, 2, 12, 8, 10, 0.5);
    }

    int of(HeuristicAspect aspect) {
        return switch (aspect) {
            case VALUES -> values;
            case REPEATABLE -> repeatable;
            case ADMISSIBLE -> admissible;
            case CONSISTENT -> consistent;
            case STRENGTH, DEFINITION, DOMINANCE -> strength;
        };
    }

    double total() {
        return values + repeatable + admissible + consistent + strength;
    }
}
