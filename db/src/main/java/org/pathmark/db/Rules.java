package org.pathmark.db;

import com.google.common.collect.Comparators;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AssignmentRecord;

/**
 * When and how often an assignment may be sent, and what counts. Null is no limit.
 *
 * @param close after which no upload is taken. With none, the assignment closes when it is due
 * @param penaltyPercent of the score, for each day late that no late day covers
 * @param mostLateDays of the course's budget, on this assignment
 * @param groupSize the largest group that students may form themselves
 */
public record Rules(
        @Nullable Instant release,
        @Nullable Instant due,
        @Nullable Instant close,
        double penaltyPercent,
        @Nullable Integer mostLateDays,
        @Nullable Integer attempts,
        @Nullable Integer attemptsPerDay,
        Counting counting,
        int groupSize) {
    /** Which of a student's graded uploads makes the grade. */
    public enum Counting {
        /** The latest that was on time, unless a late one is worth more. */
        LATEST,
        BEST,
        /** The latest, even if it is late and worth less. */
        LAST
    }

    /** Returns the rules of a new assignment: no deadline, and no limit. */
    public static Rules openFrom(@Nullable Instant release) {
        return new Rules(release, null, null, 10, null, null, null, Counting.LATEST, 1);
    }

    public static Rules of(AssignmentRecord row) {
        return new Rules(
                row.getReleaseAt(),
                row.getDueAt(),
                row.getCloseAt(),
                row.getPenaltyPercent(),
                row.getMostLateDays(),
                row.getAttempts(),
                row.getAttemptsPerDay(),
                Counting.valueOf(row.getCounting()),
                row.getGroupSize());
    }

    /** Returns when the class's work is due, which with no due time is when it closes. */
    public @Nullable Instant dueOrClose() {
        return due == null ? close : due;
    }

    /** Tells whether the release, due and closing times come in that order. */
    public boolean isInOrder() {
        return Comparators.isInOrder(
                Stream.of(release, due, close).filter(Objects::nonNull).toList(), Comparator.naturalOrder());
    }

    public Rules withRelease(Instant time) {
        return new Rules(time, due, close, penaltyPercent, mostLateDays, attempts, attemptsPerDay, counting, groupSize);
    }

    public Rules withTimes(UnaryOperator<Instant> move) {
        return new Rules(
                release == null ? null : move.apply(release),
                due == null ? null : move.apply(due),
                close == null ? null : move.apply(close),
                penaltyPercent,
                mostLateDays,
                attempts,
                attemptsPerDay,
                counting,
                groupSize);
    }

    void writeTo(AssignmentRecord row) {
        row.setReleaseAt(release);
        row.setDueAt(due);
        row.setCloseAt(close);
        row.setPenaltyPercent(penaltyPercent);
        row.setMostLateDays(mostLateDays);
        row.setAttempts(attempts);
        row.setAttemptsPerDay(attemptsPerDay);
        row.setCounting(counting.name());
        row.setGroupSize(groupSize);
    }
}
