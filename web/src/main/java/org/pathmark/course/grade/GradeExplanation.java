package org.pathmark.course.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pathmark.course.Show;
import org.pathmark.course.people.Membership;
import org.pathmark.db.GradeOverride;
import org.pathmark.db.Rules;
import org.pathmark.report.Words;

/** Says how a grade came about, a step to a line. */
public final class GradeExplanation {
    private GradeExplanation() {}

    public static String rule(Rules.Counting counting) {
        return switch (counting) {
            case LATEST -> "The latest upload counts. A late one counts only if it is worth more";
            case BEST -> "The best upload counts";
            case LAST -> "The latest upload counts, even if it is late and worth less";
        };
    }

    /** Says what being late costs an upload, if it is. */
    public static Optional<String> lateness(ScoredUpload scored) {
        if (scored.lateness().closedOut()) {
            return Optional.of("This upload came after closing, and does not count.");
        }
        return Optional.of(scored.lateness())
                .filter(Lateness::isLate)
                .map(late -> "This upload is " + Words.count(late.daysLate(), "day") + " late, which "
                        + (late.penaltyPercent().signum() > 0
                                ? "costs " + Show.points(late.penaltyPercent()) + "%."
                                : late.daysCovered() > 0 ? "late days cover." : "costs nothing.")
                        + (late.penaltyPercent().signum() > 0 && scored.canCount()
                                ? " It is worth " + Show.points(scored.net()) + " points."
                                : ""));
    }

    private static String step(MarkedPart part) {
        String name = "The part “" + part.name() + "”";
        Lateness late = part.lateness();
        return part.score()
                .map(score -> name + " was marked " + Show.points(score) + " of "
                        + Show.points(part.rubric().outOf()) + "."
                        + (late.closedOut()
                                ? " It came after closing, and does not count."
                                : late.penaltyPercent().signum() > 0
                                        ? " It was " + Words.count(late.daysLate(), "day") + " late: "
                                                + deduction(score, late)
                                        : ""))
                .orElse(name + ", worth " + Show.points(part.rubric().outOf()) + ", is not marked yet.");
    }

    private static String deduction(BigDecimal points, Lateness late) {
        return Show.points(points) + " − " + Show.points(late.penaltyPercent()) + "% = " + Show.points(late.net(points))
                + ".";
    }

    public static List<String> of(Grade grade, Membership reader) {
        List<String> steps = new ArrayList<>();
        StudentAssignment work = grade.work();
        ScoredUpload scored = grade.counted();
        if (scored == null) {
            steps.add("No upload counts yet.");
        } else {
            SubmissionSummary upload = scored.upload();
            steps.add((upload.isBroughtIn()
                            ? "The file from the LMS, which counts as sent on " + reader.time(upload.at()) + ","
                            : "The upload of " + reader.time(upload.at()))
                    + " scored " + Show.points(upload.score()) + " of " + Show.points(work.outOf(upload))
                    + (work.isPartial() ? " on the visible cases." : "."));
            if (work.outOf(upload) != work.outOf()) {
                steps.add("That was version " + upload.version() + ". Out of today's " + Show.points(work.outOf())
                        + ", it is " + Show.points(scored.points()) + ".");
            }
            if (scored.isLate()) {
                steps.add("It was " + Words.count(scored.lateness().daysLate(), "day") + " late"
                        + (scored.lateness().daysCovered() == 0
                                ? "."
                                : ", and late days cover " + scored.lateness().daysCovered() + "."));
            }
            if (scored.lateness().penaltyPercent().signum() > 0) {
                steps.add(Words.count(
                                scored.lateness().daysLate() - scored.lateness().daysCovered(), "day") + " at "
                        + Show.points(work.courseAssignment().rules().penaltyPercent()) + "%: "
                        + deduction(scored.points(), scored.lateness()));
            }
        }
        grade.parts()
                .forEach(part -> steps.add(step(part)
                        + (part.isKept()
                                ? " Earlier work had earned " + Show.points(part.kept()) + ", which stands."
                                : "")));
        GradeOverride override = work.override();
        if (override != null) {
            steps.add((override.excuses()
                            ? "Excused by an instructor: "
                            : "Set to " + Show.points(override.score()) + " of " + Show.points(override.outOf())
                                    + " by an instructor: ")
                    + override.reason());
            if (!override.excuses() && override.outOf() != grade.outOf()) {
                steps.add("Out of today's " + Show.points(grade.outOf()) + ", that is " + grade.text() + ".");
            }
        }
        return steps;
    }
}
