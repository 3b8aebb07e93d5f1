package org.pathmark.family.search.judge;

import java.util.EnumSet;
import java.util.Set;
import org.pathmark.report.Words;

/**
 * One way to run a best-first search, right or wrong. States are ordered by {@code gWeight} × g + {@code hWeight} × h.
 */
public record BestFirstRule(double gWeight, double hWeight, Set<Quirk> quirks) {
    /** A departure from the textbook's A*. */
    public enum Quirk {
        NEVER_REOPENS,
        KEEPS_FIRST_PATH,
        STOPS_AT_GENERATION,
        STOPS_AT_ZERO_ESTIMATE,
        COUNTS_STEPS,
        COUNTS_EXPANSIONS,
        COUNTS_LAST_STEP,
        /** A state's g takes in the estimate of its parent. */
        CARRIES_ESTIMATES,
        /** A state's g takes in its own estimate. */
        ADDS_ESTIMATE_TO_G,
        ESTIMATES_PARENT,
        KEEPS_LAST_PATH,
        /** Every path to a state is queued, and the one of least priority counts, whatever it costs. */
        QUEUES_EVERY_PATH,
        /** A state comes up by the least priority that it has ever had. */
        KEEPS_LEAST_PRIORITY,
        /** Once an open state has got cheaper, any order may follow. */
        LOWERS_IN_PLACE,
        /** Where a cost or an estimate does not fit an int, anything may happen. */
        LOSES_FRACTIONS,
        /** No state ranks before its parent, which is how a deepening search meets them when h is not consistent. */
        PATHMAX,
        KEEPS_FIRST_PARENT,
        KEEPS_LAST_PARENT
    }

    /** Breadth-first search may test for the goal when it generates a state, since all steps count the same. */
    public static final BestFirstRule BY_DEPTH =
            weighing(1, 0).with(Quirk.COUNTS_STEPS).with(Quirk.STOPS_AT_GENERATION);

    public static BestFirstRule weighing(double gWeight, double hWeight) {
        return new BestFirstRule(gWeight, hWeight, Set.of());
    }

    public BestFirstRule with(Quirk quirk) {
        Set<Quirk> more = EnumSet.of(quirk);
        more.addAll(quirks);
        return new BestFirstRule(gWeight, hWeight, more);
    }

    public BestFirstRule reweighted(double onG, double onH) {
        return new BestFirstRule(onG, onH, quirks);
    }

    /** Returns the g of the state that a step leads to, in the expansion of some number, counted from 1. */
    double onward(double g, double cost, double parentH, double h, int expansion) {
        if (quirks.isEmpty()) {
            return g + cost;
        } else if (has(Quirk.COUNTS_EXPANSIONS)) {
            return expansion;
        }
        // Taking the greatest first changes the sign of the order, and not of g.
        double onH = gWeight < 0 ? -hWeight : hWeight;
        return (has(Quirk.COUNTS_LAST_STEP) ? 0 : g)
                + (has(Quirk.COUNTS_STEPS) ? 1 : cost)
                + (has(Quirk.CARRIES_ESTIMATES) ? onH * parentH : 0)
                + (has(Quirk.ADDS_ESTIMATE_TO_G) ? onH * h : 0);
    }

    public boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    public double priority(double g, double h) {
        return gWeight * g + hWeight * h;
    }

    /** Writes out the sum that orders a state. */
    public String explain(double g, double h) {
        if (gWeight == 0 || hWeight == 0) {
            return gWeight == 0
                    ? "h = " + Words.number(h)
                    : (has(Quirk.COUNTS_STEPS) ? "depth " : "g = ") + Words.number(g);
        }
        String weight = hWeight == 1 ? "" : Words.number(hWeight) + " × ";
        return "f = g + " + weight + "h = " + Words.number(g) + " + " + weight + Words.number(h) + " = "
                + Words.number(priority(g, h));
    }
}
