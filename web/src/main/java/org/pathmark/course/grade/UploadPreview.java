package org.pathmark.course.grade;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an upload would meet if it were sent now.
 *
 * @param scored what it would be worth, but for its score
 */
public record UploadPreview(StudentAssignment work, ScoredUpload scored, int lateDaysNeeded, int lateDaysLeft) {
    private static final Pattern COST = Pattern.compile("(\\d{1,4}) (\\d{1,3}(\\.\\d{1,9})?)");

    /** Returns how many attempts are left in all, if there is a limit. */
    public Optional<Integer> attemptsLeft() {
        return Optional.ofNullable(work.courseAssignment().rules().attempts())
                .map(most -> left(most + work.extraAttempts(), upload -> true));
    }

    /** Returns how many are left before midnight on the course's clocks, if there is a limit. */
    public Optional<Integer> attemptsLeftToday() {
        return Optional.ofNullable(work.courseAssignment().rules().attemptsPerDay())
                .map(most -> left(most, upload -> day(upload).equals(day(scored.upload()))));
    }

    private int left(int most, Predicate<SubmissionSummary> within) {
        return Math.max(
                0,
                most
                        - (int) work.uploads().stream()
                                .filter(upload -> upload.isCharged() && !upload.isBroughtIn())
                                .filter(within)
                                .count());
    }

    private LocalDate day(SubmissionSummary upload) {
        return LocalDate.ofInstant(upload.at(), work.deadline().zone());
    }

    /** Returns what the upload would cost, as its form sends it back: the late days that it spends, and its penalty. */
    public String cost() {
        return lateDaysNeeded + " " + scored.lateness().penaltyPercent().toPlainString();
    }

    /** Tells whether it costs more, in either way, than a {@link #cost} that was shown. */
    public boolean costsMoreThan(String shown) {
        Matcher cost = COST.matcher(shown);
        return cost.matches()
                && (lateDaysNeeded > Integer.parseInt(cost.group(1))
                        || scored.lateness().penaltyPercent().compareTo(new BigDecimal(cost.group(2))) > 0);
    }

    /** Says why the upload would not be taken, if it would not. */
    public Optional<String> refusal() {
        if (scored.lateness().closedOut()) {
            return Optional.of(
                    "This assignment is closed. Only an extension from your instructor can open it for you.");
        } else if (attemptsLeft().orElse(1) == 0) {
            return Optional.of("You have used all of your attempts. One that is rejected is given back.");
        }
        return attemptsLeftToday()
                .filter(left -> left == 0)
                .map(none -> "You have used today's attempts. There are more at midnight, "
                        + work.deadline().zone() + " time.");
    }
}
