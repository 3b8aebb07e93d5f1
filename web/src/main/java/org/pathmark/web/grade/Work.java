package org.pathmark.web.grade;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Ruling;
import org.pathmark.web.offering.Offering;

/**
 * All that one student's grade on one assignment follows from, but for late days.
 *
 * @param team the student and any partners
 * @param uploads by any of them, oldest first
 * @param sealed whether all that depends on hidden cases has been taken out
 */
public record Work(
        Offering offering,
        Deadline deadline,
        int extraAttempts,
        Set<Long> team,
        List<Sent> uploads,
        @Nullable Ruling ruling,
        boolean sealed) {
    /** Returns this as its student may know it. An overriding score could give the hidden points away too. */
    Work seal() {
        boolean telling = ruling != null && !ruling.excuses() && offering.hasHiddenPoints();
        return new Work(
                offering,
                deadline,
                extraAttempts,
                team,
                uploads.stream().map(Sent::withoutHidden).toList(),
                telling ? null : ruling,
                true);
    }

    Work plus(Sent upload) {
        return new Work(
                offering,
                deadline,
                extraAttempts,
                team,
                Stream.concat(uploads.stream(), Stream.of(upload)).toList(),
                ruling,
                sealed);
    }

    /** Tells whether points are being held back. */
    public boolean isPartial() {
        return sealed && offering.hasHiddenPoints();
    }

    public double outOf() {
        return outOf(offering.current().number());
    }

    public double outOf(int edition) {
        return sealed
                ? offering.edition(edition).visibleMaxScore()
                : offering.edition(edition).maxScore();
    }

    public boolean isExcused() {
        return ruling != null && ruling.excuses();
    }
}
