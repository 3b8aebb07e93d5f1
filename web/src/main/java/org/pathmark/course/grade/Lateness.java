package org.pathmark.course.grade;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;

/**
 * What the time of an upload or a named file costs.
 *
 * @param closedOut whether it came after closing, as the rules are now
 * @param daysCovered how many of its late days the budget pays for
 */
public record Lateness(boolean closedOut, int daysLate, int daysCovered, BigDecimal penaltyPercent) {
    static final Lateness NONE = new Lateness(false, 0, 0, BigDecimal.ZERO);

    private static final BigDecimal ALL = BigDecimal.valueOf(100);

    static Lateness of(StudentAssignment work, Instant at, int daysCovered) {
        int daysLate = work.deadline().daysLate(at);
        BigDecimal penalty = BigDecimal.valueOf(work.courseAssignment().rules().penaltyPercent())
                .multiply(BigDecimal.valueOf(daysLate - daysCovered));
        return new Lateness(work.deadline().isClosedAt(at), daysLate, daysCovered, penalty.min(ALL));
    }

    public boolean isLate() {
        return daysLate > 0;
    }

    /** Returns what is left of some points after the penalty. */
    BigDecimal net(BigDecimal points) {
        return points.multiply(ALL.subtract(penaltyPercent)).divide(ALL, 2, RoundingMode.HALF_UP);
    }
}
