package org.pathmark.course.assignment;

import java.time.Instant;
import java.util.List;
import org.pathmark.db.Rules;
import org.pathmark.report.Feedback;

/**
 * One assignment in one course, as it is now.
 *
 * @param versions all that have been published, in order
 */
public record CourseAssignment(
        String course,
        String id,
        String title,
        Rules rules,
        boolean hiddenReleased,
        List<Version> versions,
        HandMarking handMarking) {

    /** One published version. Its scores are those of the automatic cases. */
    public record Version(int number, double maxScore, double visibleMaxScore, Feedback feedback) {}

    /** Returns the version that new submissions are graded with. */
    public Version current() {
        return version(versions.size());
    }

    public Version version(int number) {
        return versions.get(number - 1);
    }

    /** Returns what it is worth, with the parts that are marked by hand. */
    public double maxScore() {
        return handMarking.plus(current().maxScore());
    }

    public boolean hasHiddenPoints() {
        return versions.stream().anyMatch(version -> version.visibleMaxScore() < version.maxScore());
    }

    /** Tells whether students and the LMS get grades on the visible cases alone until staff act, for want of a deadline. */
    public boolean staysPartial() {
        return hasHiddenPoints() && !hiddenReleased && rules.dueOrClose() == null;
    }

    public boolean isReleasedAt(Instant now) {
        return rules.release() == null || !now.isBefore(rules.release());
    }

    public String path() {
        return "/courses/" + course + "/assignments/" + id;
    }
}
