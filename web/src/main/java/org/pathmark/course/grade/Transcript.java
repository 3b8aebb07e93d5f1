package org.pathmark.course.grade;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.db.Submissions;
import org.pathmark.report.Status;

/** One student's grades in one course, in the order of its assignments. */
public record Transcript(List<Grade> grades, int lateDaysLeft) {
    private record Late(StudentAssignment work, Arrival arrival) {}

    /**
     * Works out every grade. Late days are spent in the order that uploads arrived, whatever they scored. So no upload
     * takes days from an earlier one, and the balance says nothing of hidden cases.
     */
    public static Transcript of(List<StudentAssignment> works, int lateDays) {
        Map<String, Integer> spent = new HashMap<>();
        Map<Arrival, Integer> covered = new HashMap<>();
        int left = lateDays;
        for (Late late : lateArrivals(works)) {
            CourseAssignment courseAssignment = late.work().courseAssignment();
            int before = spent.getOrDefault(courseAssignment.id(), 0);
            int after = Ints.min(
                    late.work().deadline().daysLate(late.arrival().at()),
                    before + left,
                    requireNonNullElse(courseAssignment.rules().mostLateDays(), lateDays));
            left -= after - before;
            spent.put(courseAssignment.id(), after);
            covered.put(late.arrival(), after);
        }
        return new Transcript(
                works.stream()
                        .map(work -> Grade.of(
                                work,
                                arrival -> covered.getOrDefault(arrival, 0),
                                spent.getOrDefault(work.courseAssignment().id(), 0)))
                        .toList(),
                left);
    }

    /** Returns the uploads and named files that a late day would help, oldest first. */
    private static List<Late> lateArrivals(List<StudentAssignment> works) {
        List<Late> late = new ArrayList<>();
        for (StudentAssignment work : works) {
            if (!work.isExcused() && work.courseAssignment().rules().penaltyPercent() > 0) {
                Stream.<Arrival>concat(
                                work.uploads().stream().filter(SubmissionSummary::isCharged),
                                work.written().attachments().stream())
                        .filter(arrival -> work.deadline().daysLate(arrival.at()) > 0
                                && !work.deadline().isClosedAt(arrival.at()))
                        .forEach(arrival -> late.add(new Late(work, arrival)));
            }
        }
        late.sort(comparing(Late::arrival, Arrival.ORDER));
        return late;
    }

    /** An assignment can be removed while a request about it is under way. */
    public Grade on(String assignment) {
        return find(assignment).orElseThrow(CourseAssignments::missing);
    }

    public Optional<Grade> find(String assignment) {
        return grades.stream()
                .filter(grade -> grade.courseAssignment().id().equals(assignment))
                .findFirst();
    }

    /** Returns what one more upload would meet. */
    public UploadPreview uploadPreview(String assignment, Instant now) {
        Grade grade = on(assignment);
        SubmissionSummary next = new SubmissionSummary(
                Long.MAX_VALUE,
                0,
                false,
                "",
                now,
                Submissions.Timing.EXACT,
                false,
                new SubmissionSummary.Result(
                        0,
                        grade.courseAssignment().current().number(),
                        Status.QUEUED,
                        SubmissionSummary.Score.NONE,
                        false,
                        SubmissionSummary.Score.NONE,
                        null));
        Transcript then = of(
                grades.stream()
                        .map(each -> each.courseAssignment().id().equals(assignment)
                                ? each.work().plus(next)
                                : each.work())
                        .toList(),
                lateDaysLeft + grades.stream().mapToInt(Grade::lateDaysSpent).sum());
        return new UploadPreview(
                grade.work(),
                then.on(assignment).scoredUpload(next.id()).orElseThrow(),
                lateDaysLeft - then.lateDaysLeft,
                lateDaysLeft);
    }
}
