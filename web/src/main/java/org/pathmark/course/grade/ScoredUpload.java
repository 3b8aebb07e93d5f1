package org.pathmark.course.grade;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.pathmark.report.Status;

/**
 * An upload, with what it is worth once lateness is counted.
 *
 * @param points its score, scaled to what the assignment is worth now
 */
public record ScoredUpload(SubmissionSummary upload, Lateness lateness, BigDecimal points) {

    static ScoredUpload of(StudentAssignment work, SubmissionSummary upload, int daysCovered) {
        return new ScoredUpload(
                upload,
                Lateness.of(work, upload.at(), daysCovered),
                scaled(upload.score(), work.outOf(upload), work.outOf()));
    }

    /** Returns a score that was out of one maximum as it is out of another. */
    static BigDecimal scaled(double score, double from, double to) {
        return from == 0
                ? BigDecimal.ZERO
                : BigDecimal.valueOf(score)
                        .multiply(BigDecimal.valueOf(to))
                        .divide(BigDecimal.valueOf(from), 2, RoundingMode.HALF_UP);
    }

    public BigDecimal net() {
        return lateness.net(points);
    }

    public boolean isLate() {
        return lateness.isLate();
    }

    boolean canCount() {
        return upload.status() == Status.GRADED && !upload.trial() && !lateness.closedOut();
    }
}
