package org.pathmark.family.heuristic.judge;

import java.util.Arrays;
import java.util.List;
import org.pathmark.judge.Rounding;

/**
 * Measures how strong a heuristic is.
 *
 * @param slacks for each of a few starts, C* − g* of each state: A* must expand the states whose h is below that
 * @param blind how many states A* must expand with h = 0
 * @param deadEnds the states on which the strongest reference heuristic is infinite
 */
public record StrengthMetric(double[] distances, List<double[]> slacks, long blind, int[] deadEnds) {
    public static StrengthMetric of(double[] distances, List<double[]> slacks) {
        int[] none = {};
        Strength ofZero = new StrengthMetric(distances, slacks, 0, none).measure(new double[distances.length], 1);
        return new StrengthMetric(distances, slacks, ofZero.mustExpand(), none);
    }

    public StrengthMetric withDeadEnds(int[] states) {
        return new StrengthMetric(distances, slacks, blind, states);
    }

    /**
     * How strong one heuristic is.
     *
     * @param meanRatio the mean of h / h*
     * @param mustExpand the states with f &lt; C*, summed over the starts
     * @param deadEnds on how many of the metric's dead ends h is infinite, or above every true cost
     */
    public record Strength(double meanRatio, long mustExpand, long deadEnds) {
        private static final double NEARLY = 0.99;
        /**
         * Either measure will do: neither is the whole truth about a heuristic that dominates no other. The
         * slack is for constants such as 1.41 in place of √2.
         */
        public boolean reaches(Strength other) {
            return (meanRatio >= NEARLY * other.meanRatio && deadEnds >= NEARLY * other.deadEnds)
                    || (other.mustExpand > 0 && mustExpand <= other.mustExpand);
        }
    }

    /** The share of the marks that a reference heuristic's strength earns. */
    public record ReferenceStrength(String name, double share, Strength strength) {}

    /** Measures {@code values / divisor}. Values that are not positive count as 0. */
    public Strength measure(double[] values, double divisor) {
        double ratios = 0;
        int counted = 0;
        for (int state = 0; state < values.length; state++) {
            if (distances[state] > 0 && Double.isFinite(distances[state])) {
                ratios += values[state] > 0 ? values[state] / distances[state] : 0;
                counted++;
            }
        }
        long mustExpand = 0;
        for (double[] slack : slacks) {
            for (int state = 0; state < values.length; state++) {
                if (Rounding.exceeds(slack[state], values[state] > 0 ? values[state] / divisor : 0)) {
                    mustExpand++;
                }
            }
        }
        return new Strength(counted == 0 ? 1 : ratios / divisor / counted, mustExpand, deadEndsSeen(values));
    }

    /** A mean over the states that can be solved says nothing of these. */
    private long deadEndsSeen(double[] values) {
        if (deadEnds.length == 0) {
            return 0;
        }
        double farthest =
                Arrays.stream(distances).filter(Double::isFinite).max().orElse(0);
        return Arrays.stream(deadEnds).filter(state -> values[state] > farthest).count();
    }
}
