package org.pathmark.course.publication;

import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.db.Rules;

/** Decides whether a version may follow the current one, and under which rules. */
public final class VersionOrder {
    private VersionOrder() {}

    /** Returns the number of the current version, or 0 if there is none. */
    static int number(Optional<CourseAssignment> current) {
        return current.map(courseAssignment -> courseAssignment.current().number())
                .orElse(0);
    }

    /** Refuses a version that was made from another than the current one. A new assignment follows 0. */
    public static void requireFollows(String id, int follows, Optional<CourseAssignment> current) {
        if (follows == 0 && current.isPresent()) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "This course already has an assignment " + id
                            + ". Choose another id, or change that one under its New version.");
        } else if (follows != number(current)) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "Version " + number(current) + " of " + id
                            + " has been published meanwhile, and this would undo it. Start again from that one.");
        }
    }

    /** Refuses the id of a removed assignment, whose uploads would otherwise come to count for another. */
    static void requireNotRemoved(DSLContext sql, String course, String id) {
        if (CourseAssignments.isRemoved(sql, course, id)) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "The id " + id
                            + " belongs to a removed assignment, whose work is kept. Choose another id, or bring that one back under Assignments and publish a new version of it.");
        }
    }

    /** Returns the rules that a version comes with, given its release time. */
    static Rules rules(Optional<CourseAssignment> current, @Nullable Instant release, Instant now) {
        if (current.isEmpty()) {
            return Rules.openFrom(release);
        }
        CourseAssignment courseAssignment = current.get();
        if (release == null || (courseAssignment.isReleasedAt(now) && !release.isAfter(now))) {
            return courseAssignment.rules();
        } else if (courseAssignment.isReleasedAt(now)) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "Students already have " + courseAssignment.id()
                            + ", and a new version is used as soon as it is published."
                            + " Publish it at that time, or leave the release time empty. To take the assignment away until then, change its Rules.");
        } else if (!courseAssignment.rules().withRelease(release).isInOrder()) {
            throw new RefusedException(
                    Reason.CONFLICT, "That release time is after " + courseAssignment.id() + " is due.");
        }
        return courseAssignment.rules().withRelease(release);
    }
}
