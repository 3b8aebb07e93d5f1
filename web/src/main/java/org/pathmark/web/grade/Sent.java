package org.pathmark.web.grade;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.pathmark.report.Status;

/**
 * An upload, with the result of one of its runs.
 *
 * @param trial whether its author was staff, trying a solution
 * @param score 0 unless it is graded
 * @param finishedAt when that run ended
 */
public record Sent(
        long id,
        long author,
        boolean trial,
        String fileName,
        Instant at,
        int round,
        int edition,
        Status status,
        double score,
        double visibleScore,
        @Nullable Instant finishedAt) {
    /** Tells whether it uses an attempt and late days, which a rejection or a fault gives back. */
    public boolean isCharged() {
        return !trial && (status == Status.GRADED || status.isPending());
    }

    Sent withoutHidden() {
        return new Sent(
                id, author, trial, fileName, at, round, edition, status, visibleScore, visibleScore, finishedAt);
    }
}
