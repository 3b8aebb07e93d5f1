package org.pathmark.web.grade;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.pathmark.report.Status;

/**
 * What one upload is worth.
 *
 * @param closedOut whether it came after closing, as the rules are now
 * @param daysCovered how many of its late days the budget pays for
 * @param points its score, scaled to what the assignment is worth now
 */
public record Mark(
        Sent upload, boolean closedOut, int daysLate, int daysCovered, BigDecimal points, BigDecimal penaltyPercent) {
    private static final BigDecimal ALL = BigDecimal.valueOf(100);

    static Mark of(Work work, Sent upload, int daysCovered) {
        int daysLate = work.deadline().daysLate(upload.at());
        double outOf = work.outOf(upload.edition());
        BigDecimal points = outOf == 0
                ? BigDecimal.ZERO
                : BigDecimal.valueOf(upload.score())
                        .multiply(BigDecimal.valueOf(work.outOf()))
                        .divide(BigDecimal.valueOf(outOf), 2, RoundingMode.HALF_UP);
        BigDecimal penalty = BigDecimal.valueOf(work.offering().rules().penaltyPercent())
                .multiply(BigDecimal.valueOf(daysLate - daysCovered));
        return new Mark(
                upload, work.deadline().isClosedAt(upload.at()), daysLate, daysCovered, points, penalty.min(ALL));
    }

    public BigDecimal net() {
        return points.multiply(ALL.subtract(penaltyPercent)).divide(ALL, 2, RoundingMode.HALF_UP);
    }

    public boolean isLate() {
        return daysLate > 0;
    }

    boolean canCount() {
        return upload.status() == Status.GRADED && !upload.trial() && !closedOut;
    }
}
