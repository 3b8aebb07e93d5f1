package org.pathmark.web.lms;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pathmark.course.Show;
import org.pathmark.course.change.CourseState;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.Deadline;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.DownloadedAttachments;
import org.pathmark.db.LmsDownloads;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.preview.Confirmations;

/** Following a download's grading, and deciding whether it counts. */
public record StagingRoutes(Pages pages, Database database, StaffChanges changes) {
    private static final String PATH = "/courses/{course}/downloads/{download}";

    /**
     * A download's page.
     *
     * @param idle a sentence on each of its uploads that would not be the one that counts
     * @param lateDays a sentence on each student who would have more or fewer left
     * @param alone a sentence on each named file that came with no code
     */
    public record View(
            Membership member,
            StagedDownload download,
            Preview preview,
            List<String> idle,
            List<String> lateDays,
            List<String> alone) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH + "/apply", context -> decide(context, true), Access.INSTRUCTOR);
        routes.post(PATH + "/discard", context -> decide(context, false), Access.INSTRUCTOR);
    }

    private void show(Context context) {
        Membership staff = Caller.membership(context);
        StagedDownload download = StagedDownload.require(database.reads(), staff, Form.id(context, "download"));
        boolean ready = download.isStaged() && download.pending() == 0;
        if (Pages.isHtmx(context) && download.pending() == 0) {
            context.header("HX-Refresh", "true").status(HttpStatus.NO_CONTENT);
            return;
        }
        View view = new View(staff, download, Preview.NOTHING, List.of(), List.of(), List.of());
        if (ready) {
            CourseState currentState = changes.currentState(staff);
            GradeInputs then = currentState
                    .inputs()
                    .with(download.assignment(), download.uploads())
                    .withFiles(DownloadedAttachments.changes(database.reads(), download.id()));
            view = new View(
                    staff,
                    download,
                    currentState.changesWith(then),
                    idle(currentState, then, download),
                    lateDays(currentState, then),
                    alone(currentState, download));
        }
        pages.render(context, "lms/download", "Download " + download.id(), view);
    }

    private static List<String> lateDays(CourseState currentState, GradeInputs then) {
        List<String> lines = new ArrayList<>();
        for (CourseState.Student student : currentState.students()) {
            int before = currentState.inputs().transcript(student.id()).lateDaysLeft();
            int after = then.transcript(student.id()).lateDaysLeft();
            if (before != after) {
                lines.add(student.name() + ": " + before + " → " + after + " left");
            }
        }
        return lines;
    }

    private static List<String> alone(CourseState currentState, StagedDownload download) {
        ListMultimap<Long, StagedDownload.NamedFile> byAuthor =
                Multimaps.index(download.alone(), StagedDownload.NamedFile::account);
        List<String> lines = new ArrayList<>();
        for (CourseState.Student student : currentState.students()) {
            for (StagedDownload.NamedFile file : byAuthor.get(student.id())) {
                Deadline deadline = currentState
                        .inputs()
                        .transcript(student.id())
                        .on(download.assignment())
                        .work()
                        .deadline();
                int days = deadline.daysLate(file.at());
                lines.add(student.name() + ": " + file.name()
                        + (deadline.isClosedAt(file.at())
                                ? ", after closing"
                                : days > 0
                                        ? ", " + Words.count(days, "day") + " late, which may spend late days"
                                        : ""));
            }
        }
        return lines;
    }

    private static List<String> idle(CourseState currentState, GradeInputs then, StagedDownload download) {
        Map<Long, SubmissionSummary> byAuthor = Maps.uniqueIndex(download.uploads(), SubmissionSummary::author);
        List<String> idle = new ArrayList<>();
        for (CourseState.Student student : currentState.students()) {
            SubmissionSummary upload = byAuthor.get(student.id());
            if (upload != null) {
                Grade grade = then.transcript(student.id()).on(download.assignment());
                grade.scoredUpload(upload.id())
                        .filter(scored -> !scored.equals(grade.counted()))
                        .ifPresent(scored -> idle.add(student.name() + ": " + why(scored)));
            }
        }
        return idle;
    }

    private static String why(ScoredUpload scored) {
        return switch (scored.upload().status()) {
            case REJECTED -> "it was rejected. Once it is applied, its report says why.";
            case ERROR -> "the grader failed on it. Once it is applied, it is at the desk.";
            default ->
                scored.lateness().closedOut()
                        ? "it counts as sent after closing. It will count if you allow late work or give an extension."
                        : "it is worth " + Show.points(scored.net()) + ", and another upload counts.";
        };
    }

    private void decide(Context context, boolean apply) {
        Membership instructor = Caller.membership(context);
        long id = Form.id(context, "download");
        Preview done = changes.make(
                Caller.membership(context), Confirmations.consent(context), "Download " + id + " applied", edit -> {
                    StagedDownload download = StagedDownload.require(edit.sql(), instructor, id);
                    if (!download.isStaged()) {
                        throw new ConflictResponse("This download has been "
                                + download.state().name().toLowerCase(Locale.ROOT) + " already.");
                    } else if (!apply) {
                        LmsDownloads.discard(edit, id);
                    } else if (download.pending() > 0) {
                        throw new ConflictResponse("This download is still being graded.");
                    } else {
                        LmsDownloads.apply(edit, id);
                    }
                });
        Confirmations.finish(context, done, instructor.path() + "/downloads/" + id);
    }
}
