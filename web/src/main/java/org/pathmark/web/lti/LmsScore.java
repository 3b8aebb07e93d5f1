package org.pathmark.web.lti;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Show;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.StudentAssignment;

/**
 * A grade as its student may know it, ready for an LMS. With no points, it clears what is there.
 *
 * @param awaitsMarks whether it lacks marks by hand, and so is not final
 */
record LmsScore(
        @Nullable BigDecimal points,
        double outOf,
        boolean awaitsMarks,
        String comment,
        @Nullable Instant submittedAt) {
    static final LmsScore NONE = new LmsScore(null, 0, false, "", null);

    static LmsScore of(Grade known, Instant now) {
        StudentAssignment work = known.work();
        if (!known.courseAssignment().isReleasedAt(now)) {
            return NONE;
        } else if (work.isExcused()) {
            return new LmsScore(null, 0, false, "Excused in Pathmark.", null);
        }
        boolean awaitsMarks = known.awaitsRelease() || known.isUnmarked();
        return known.points()
                .filter(points -> known.outOf() > 0)
                .map(points -> new LmsScore(
                        points,
                        known.awaitsRelease()
                                ? known.courseAssignment().handMarking().plus(known.outOf())
                                : known.outOf(),
                        awaitsMarks,
                        ((known.isPartial()
                                                ? "On the visible cases only. It may change when the hidden cases are counted. "
                                                : "")
                                        + (awaitsMarks ? "Not final: marks by hand are still to come." : ""))
                                .strip(),
                        Optional.ofNullable(known.counted())
                                .map(scored -> scored.upload().at())
                                .orElse(null)))
                .orElse(NONE);
    }

    /** Returns what is stored, to tell later whether it has changed. */
    String text() {
        return (points == null ? comment : Show.points(points) + " of " + Show.points(outOf) + " " + comment + upload())
                .strip();
    }

    /** Tells whether this is for another upload than the score that was sent before. */
    boolean isNewSince(String sent) {
        return submittedAt != null && !sent.endsWith(upload());
    }

    private String upload() {
        return submittedAt == null ? "" : " sent " + submittedAt;
    }
}
