package org.pathmark.web.lms;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.db.Submissions;
import org.pathmark.intake.Rejection;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.Download;
import org.pathmark.lms.MatchedSubmissions;
import org.pathmark.lms.RosterMatcher;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RequestMemory;
import org.pathmark.web.page.Requested;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.roster.SentTables;

/** Takes in a whole Canvas or Moodle download, and stages it as uploads by the students whom it can be matched to. */
public record DownloadRoutes(Database database, CourseAssignments courseAssignments, Submissions submissions) {
    private static final int MOST_LINES = 1000;
    private static final int LONGEST_LINE = 400;

    public void addTo(RoutesConfig routes) {
        routes.post(Requested.ASSIGNMENT + "/lms/download", this::takeIn, Access.INSTRUCTOR);
    }

    /** Everyone is matched, so that a dropped student's files cannot go to a namesake. */
    private void takeIn(Context context) throws IOException, Rejection {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Path zip = Files.createTempFile("pathmark-download", ".zip");
        try {
            Uploads.saveLarge(context, zip);
            RosterMatcher<Person> people = new RosterMatcher<>(
                    new People(database.reads(), courseAssignment.course()).all(), Person::identity);
            // Each student's files are read whole, and the zip's size says nothing of theirs.
            RequestMemory.hold(context, Long.MAX_VALUE);
            Optional<ClassList> key = SentTables.classList(context, "key");
            try (Download download =
                    Download.open(zip, key.isPresent() ? key.get().matcher()::hasCanvasId : people::hasCanvasId)) {
                Pages.go(
                        context,
                        Caller.membership(context).path() + "/downloads/"
                                + stage(context, courseAssignment, MatchedSubmissions.of(download, people, key)));
            }
        } finally {
            Files.delete(zip);
        }
    }

    /** A download does not say when a file was sent. With no time from the instructor, that follows from the rules. */
    private long stage(Context context, CourseAssignment courseAssignment, MatchedSubmissions<Person> matched)
            throws IOException {
        Membership member = Caller.membership(context);
        Instant now = database.now();
        Instant onTime = pastTime(context, "onTime");
        Instant late = Optional.ofNullable(pastTime(context, "late"))
                .orElseGet(() -> lateAfter(onTime, courseAssignment.rules().dueOrClose()));
        List<String> leftOut = new ArrayList<>(matched.unmatched());
        DownloadedWork work = new DownloadedWork(submissions, member, courseAssignment, onTime != null);
        for (Map.Entry<Person, Download.SubmissionFiles> sent :
                matched.submissions().entrySet()) {
            Download.SubmissionFiles submission = sent.getValue();
            Instant given = submission.isLate() ? late : onTime;
            Submissions.Timing timing = given != null
                    ? Submissions.Timing.GIVEN
                    : submission.isLate() ? Submissions.Timing.LATE : Submissions.Timing.ON_TIME;
            try {
                work.add(sent.getKey(), submission.upload(), timing, requireNonNullElse(given, now))
                        .forEach(reason -> leftOut.add(submission.label() + ": " + reason));
            } catch (Rejection refused) {
                leftOut.add(submission.label() + ": " + refused.reason());
            }
        }
        return work.stage(shortened(leftOut));
    }

    /** These lines are stored, and every page about the download holds them. */
    private static List<String> shortened(List<String> lines) {
        return Stream.concat(
                        lines.stream().limit(MOST_LINES).map(line -> Ascii.truncate(line, LONGEST_LINE, "…")),
                        Stream.of(lines.size() - MOST_LINES)
                                .filter(rest -> rest > 0)
                                .map(rest -> "And " + Words.count(rest, "other") + "."))
                .toList();
    }

    /** Files that the LMS marks as late come a minute after the others, unless that would put them on time. */
    private static @Nullable Instant lateAfter(@Nullable Instant onTime, @Nullable Instant due) {
        return onTime == null || (due != null && onTime.isBefore(due)) ? null : onTime.plus(1, ChronoUnit.MINUTES);
    }

    private @Nullable Instant pastTime(Context context, String field) {
        Instant time = new Form(context)
                .time(field, "The time of sending", Caller.membership(context).zone());
        if (time != null && time.isAfter(database.now())) {
            throw new BadRequestResponse("A time of sending cannot be in the future.");
        }
        return time;
    }
}
