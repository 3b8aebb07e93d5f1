package org.pathmark.family.annealer.run;

import java.util.List;

/**
 * What several runs of annealing did. The arrays have a total for each of {@link #STRETCHES} equal parts of the budget.
 *
 * @param best the best solution that each run visited
 * @param energies the mean energy at the start, and then in each stretch
 * @param uphill how many proposals would have raised the energy
 * @param accepted how many of those were taken
 */
public record Runs(List<int[]> best, double[] energies, int[] uphill, int[] accepted) {
    public static final int STRETCHES = 20;
}
