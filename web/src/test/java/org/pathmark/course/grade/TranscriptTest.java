package org.pathmark.course.grade;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.HandMarking;
import org.pathmark.db.Extension;
import org.pathmark.db.Rules;
import org.pathmark.db.Submissions;
import org.pathmark.report.Feedback;
import org.pathmark.report.Status;

class TranscriptTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    /** Berlin's clocks go back on the day after. */
    private static final Instant DUE = at("2027-10-30T23:59");

    private static Instant at(String local) {
        return LocalDateTime.parse(local).atZone(BERLIN).toInstant();
    }

    private static StudentAssignment work(
            String id, Instant due, Rules.Counting counting, List<SubmissionSummary> uploads) {
        Rules rules = new Rules(null, due, due.plus(Duration.ofDays(6)), 15, null, null, null, counting, 1);
        CourseAssignment courseAssignment = new CourseAssignment(
                "ai",
                id,
                id,
                rules,
                false,
                List.of(
                        new CourseAssignment.Version(1, 50, 40, Feedback.HINTS),
                        new CourseAssignment.Version(2, 100, 80, Feedback.HINTS)),
                HandMarking.NONE);
        return new StudentAssignment(
                courseAssignment,
                Deadline.of(rules, List.of(), BERLIN),
                0,
                Set.of(1L),
                uploads,
                WrittenWork.NONE,
                null,
                Disclosure.ALL);
    }

    private static SubmissionSummary sent(long id, Instant at, Status status, double score, double visible) {
        return sent(id, at, Submissions.Timing.EXACT, 2, status, score, visible);
    }

    private static SubmissionSummary sent(
            long id, Instant at, Submissions.Timing timing, int version, Status status, double score, double visible) {
        return new SubmissionSummary(
                id,
                1,
                false,
                "hw.jar",
                at,
                timing,
                false,
                new SubmissionSummary.Result(
                        0,
                        version,
                        status,
                        new SubmissionSummary.Score(score, null),
                        false,
                        new SubmissionSummary.Score(visible, null),
                        at));
    }

    @Test
    void aDayIsADayOnTheCoursesClocks() {
        Deadline deadline = new Deadline(DUE, DUE, BERLIN);
        assertThat(Stream.of("2027-10-30T23:59:59", "2027-10-31T00:00", "2027-10-31T23:59:59", "2027-11-01T00:00")
                        .map(time -> deadline.daysLate(at(time))))
                .containsExactly(0, 1, 1, 2);
    }

    @Test
    void closingMovesWithAnExtensionUnlessItIsGiven() {
        Rules rules = new Rules(
                null, at("2027-10-20T23:59"), at("2027-10-22T23:59"), 10, null, null, null, Rules.Counting.BEST, 1);
        assertThat(Deadline.of(rules, List.of(new Extension(DUE, null, 0)), BERLIN)
                        .close())
                .isEqualTo(at("2027-11-01T23:59"));
        assertThat(Deadline.of(rules, List.of(new Extension(DUE, DUE, 0), Extension.NONE), BERLIN))
                .isEqualTo(new Deadline(DUE, DUE, BERLIN));
    }

    @Test
    void theCountingRuleChoosesTheUpload() {
        List<SubmissionSummary> uploads = List.of(
                sent(1, DUE.minusSeconds(900), Status.GRADED, 90, 70),
                sent(2, DUE, Status.GRADED, 80, 70),
                sent(3, DUE.plusSeconds(60), Status.GRADED, 90.5, 70),
                sent(4, DUE.plus(Duration.ofDays(7)), Status.GRADED, 100, 80));
        assertThat(Stream.of(Rules.Counting.values())
                        .map(counting -> Transcript.of(List.of(work("hw", DUE, counting, uploads)), 0)
                                .on("hw")
                                .text()))
                .containsExactly("80", "90", "76.93");
    }

    @Test
    void aScoreFromAVersionWithOtherPointsIsScaled() {
        SubmissionSummary old = sent(1, DUE, Submissions.Timing.EXACT, 1, Status.GRADED, 45, 40);
        assertThat(Transcript.of(List.of(work("hw", DUE, Rules.Counting.LATEST, List.of(old))), 0)
                        .on("hw")
                        .text())
                .isEqualTo("90");
    }

    @Property(seed = "1", tries = 300)
    void noRejectedErroredOrLateUploadLowersAnyGradeAndNoLateDayIsSpentTwice(@ForAll long seed) {
        Random random = new Random(seed);
        int budget = random.nextInt(5);
        List<StudentAssignment> works = IntStream.range(0, 3)
                .mapToObj(at -> work(
                        "hw" + at,
                        DUE.plus(Duration.ofDays(at)),
                        random.nextBoolean() ? Rules.Counting.LATEST : Rules.Counting.BEST,
                        List.of()))
                .collect(toCollection(ArrayList::new));
        Instant now = DUE.minus(Duration.ofDays(1));
        for (int id = 0; id < 20; id++) {
            now = now.plus(Duration.ofMinutes(random.nextInt(1200)));
            Transcript before = Transcript.of(works, budget);
            int at = random.nextInt(3);
            Status status = List.of(Status.GRADED, Status.GRADED, Status.REJECTED, Status.ERROR)
                    .get(random.nextInt(4));
            int visible = random.nextInt(81);
            works.set(at, works.get(at).plus(sent(id, now, status, visible + random.nextInt(21), visible)));
            Transcript after = Transcript.of(works, budget);
            if (status != Status.GRADED || works.get(at).deadline().daysLate(now) > 0) {
                for (Grade grade : before.grades()) {
                    assertThat(after.on(grade.courseAssignment().id()).points().orElse(BigDecimal.ZERO))
                            .isGreaterThanOrEqualTo(grade.points().orElse(BigDecimal.ZERO));
                }
            }
            int covered = after.grades().stream()
                    .mapToInt(grade -> grade.scoredUploads().stream()
                            .mapToInt(scored -> scored.lateness().daysCovered())
                            .max()
                            .orElse(0))
                    .sum();
            assertThat(covered).isEqualTo(budget - after.lateDaysLeft()).isBetween(0, budget);
            assertThat(Transcript.of(
                                    works.stream()
                                            .map(work -> work.limitedTo(Disclosure.VISIBLE))
                                            .toList(),
                                    budget)
                            .lateDaysLeft())
                    .isEqualTo(after.lateDaysLeft());
        }
    }
}
