package org.pathmark.family.local.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Rounding;

/**
 * A right search ends about as low as the reference does.
 *
 * <p>The bar is above the worst of 200 reference runs. A right solution's runs are exchangeable with those, so 6 of its
 * 10 end above the bar with probability at most C(10, 6) / C(210, 6), which is 2 in a billion, on any landscape.
 */
public final class QualityCheck {
    public static final int RUNS = 10;
    public static final int REFERENCE_RUNS = 200;
    private static final double FAILING_SHARE = 0.6;

    /** The bar is this share of the way from the worst reference run back up to a typical start. */
    private static final double MARGIN = 0.05;

    private QualityCheck() {}

    public static double bar(double worstOfReference, double typicalStart) {
        return Math.ceil(10 * (worstOfReference + MARGIN * Math.max(0, typicalStart - worstOfReference))) / 10;
    }

    static Finding judge(List<ReplayedWalk> walks, double goodEnough, List<Integer> earlier) {
        return judge(
                walks.stream().mapToDouble(walk -> walk.returned().energy()).toArray(),
                goodEnough,
                "an energy of " + number(goodEnough) + " or less",
                energy -> energy,
                earlier);
    }

    /** Takes where each run ended, the bar in words, and what turns an end into the number that students know. */
    public static Finding judge(
            double[] ends, double goodEnough, String goal, DoubleUnaryOperator shown, List<Integer> earlier) {
        double[] energies = Arrays.stream(ends).sorted().toArray();
        int poor = (int) Arrays.stream(energies)
                .filter(energy -> Rounding.exceeds(energy, goodEnough))
                .count();
        List<Integer> tally = Tallies.pool(List.of(poor, energies.length), earlier);
        String reached = (tally.get(1) - tally.get(0)) + " of " + count(tally.get(1), "run") + " reached " + goal;
        Finding finding = tally.get(0) < FAILING_SHARE * tally.get(1)
                ? Finding.right(reached + ".")
                : Finding.wrong("Only " + reached + "; a right solution almost always does. Your median was "
                        + number(shown.applyAsDouble(energies[energies.length / 2])) + ".");
        return finding.counting(tally);
    }
}
