package org.pathmark.web.submission;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.TooManyRequestsResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.UploadPreview;
import org.pathmark.course.people.Membership;
import org.pathmark.course.submission.Attempt;
import org.pathmark.course.submission.CompletionNotifier;
import org.pathmark.course.submission.Enclosures;
import org.pathmark.course.submission.FileList;
import org.pathmark.db.Attachments;
import org.pathmark.db.Database;
import org.pathmark.db.Lane;
import org.pathmark.db.Submissions;
import org.pathmark.db.UndecidedUploads;
import org.pathmark.intake.NamedFiles;
import org.pathmark.intake.UploadContents;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Answers;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** Taking an upload, from a page or through the API. */
public record UploadRoutes(
        Database database,
        CourseAssignments courseAssignments,
        Submissions submissions,
        CompletionNotifier completions) {
    /** A browser waits this long for a grading that starts at once, so that its next page can be the report. */
    private static final Duration MOMENT = Duration.ofMillis(500);

    private static final String UPLOADS = Requested.ASSIGNMENT + "/submissions";

    public void addTo(RoutesConfig routes) {
        routes.post(UPLOADS, this::fromPage, Access.MEMBER);
        routes.post(Requested.SUBMISSION + "/take", this::take, Access.MEMBER);
        routes.post(Requested.SUBMISSION + "/withdraw", this::withdraw, Access.MEMBER);
        routes.post(
                "/api" + UPLOADS, context -> upload(context).ifPresent(id -> acknowledge(context, id)), Access.MEMBER);
    }

    private void fromPage(Context context) throws IOException {
        boolean idle = !Lane.QUICK.hasWaiting(database.reads());
        upload(context).ifPresent(id -> {
            if (idle
                    && !Attempt.find(database, Caller.membership(context), id, false)
                            .upload()
                            .isUndecided()) {
                completions.await(id, MOMENT);
            }
            Pages.go(context, "/submissions/" + id);
        });
    }

    /** Returns the upload's id. Named files with no code are no upload, and their request has been answered. */
    private Optional<Long> upload(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Submissions.Arrival arrival = Arrivals.receive(context, database, courseAssignment);
        List<String> asked = courseAssignment.handMarking().files();
        if (asked.isEmpty()) {
            return Optional.of(accept(context, arrival));
        }
        try (UploadContents contents = UploadContents.of(arrival.fileName(), arrival.content(), asked)) {
            NamedFiles named = Arrivals.search(arrival, contents, asked);
            if (named.alone()) {
                new AttachmentRoutes(database, courseAssignments).add(context, courseAssignment, arrival, named);
                return Optional.empty();
            }
            DSLContext sql = database.reads();
            Attachments.Enclosed enclosed = Enclosures.besideCode(
                    named,
                    () -> FileList.of(
                            sql,
                            GradeInputs.own(sql, Caller.membership(context), arrival.at())
                                    .on(courseAssignment.id())));
            return Optional.of(accept(context, arrival.with(enclosed)));
        }
    }

    /** Staff may send theirs at any time. */
    private long accept(Context context, Submissions.Arrival arrival) throws IOException {
        Membership member = Caller.membership(context);
        String shownCost = Arrivals.shownCost(context);
        long bytes = arrival.content().size() + arrival.enclosed().size();
        return submissions.accept(
                arrival,
                requireNonNullElse(Longs.tryParse(requireNonNullElse(context.formParam("known"), "")), Long.MAX_VALUE),
                sql -> {
                    Quota.require(sql, member, bytes);
                    return member.isStaff()
                            ? Submissions.State.TAKEN
                            : admit(
                                    GradeInputs.own(sql, member, arrival.at())
                                            .uploadPreview(arrival.assignment(), arrival.at()),
                                    shownCost);
                });
    }

    private static Submissions.State admit(UploadPreview uploadPreview, String shownCost) {
        uploadPreview.refusal().ifPresent(reason -> {
            throw uploadPreview.scored().lateness().closedOut()
                    ? new ForbiddenResponse(reason)
                    : new TooManyRequestsResponse(reason);
        });
        return uploadPreview.costsMoreThan(shownCost) ? Submissions.State.OFFERED : Submissions.State.TAKEN;
    }

    private void take(Context context) {
        Attempt attempt = own(context);
        offers().take(attempt.member().course(), attempt.upload().author(), attempt.id());
        completions.await(attempt.id(), MOMENT);
        Pages.go(context, attempt.path());
    }

    private void withdraw(Context context) {
        Attempt attempt = own(context);
        if (!offers().withdraw(attempt.member().course(), attempt.upload().author(), attempt.id())) {
            throw new ConflictResponse("This upload has been taken, and can no longer be withdrawn.");
        }
        Pages.go(
                context,
                attempt.courseAssignment().path(),
                "The upload is withdrawn. It used no attempt and no late day.");
    }

    private UndecidedUploads offers() {
        return new UndecidedUploads(database, submissions.queue());
    }

    private Attempt own(Context context) {
        Attempt attempt = Requested.attempt(context, database);
        if (attempt.upload().author() != attempt.member().viewer().id()) {
            throw new ForbiddenResponse("Only the student who sent an upload can take it or withdraw it.");
        }
        return attempt;
    }

    private static void acknowledge(Context context, long id) {
        context.status(HttpStatus.CREATED)
                .header("Location", "/api/submissions/" + id)
                .json(new Answers.Created(id));
    }
}
