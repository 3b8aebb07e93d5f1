package org.pathmark.web.rerun;

import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.pathmark.catalog.Limits;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.people.Membership;
import org.pathmark.course.submission.Attempt;
import org.pathmark.course.submission.Failures;
import org.pathmark.course.submission.Grants;
import org.pathmark.db.Database;
import org.pathmark.db.JobQueue;
import org.pathmark.db.Reruns;
import org.pathmark.db.RunId;
import org.pathmark.db.Submissions;
import org.pathmark.db.UndecidedUploads;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.Answers;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** Asking for a rerun: of one submission, of one case for the class, or of everything. */
public record OrderRoutes(Database database, CourseAssignments courseAssignments, JobQueue queue) {
    private static final int LONGEST_CASE = 400;

    public void addTo(RoutesConfig routes) {
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.post(root + Requested.SUBMISSION + "/reruns", this::ofSubmission, Access.STAFF);
            routes.post(root + Requested.ASSIGNMENT + "/reruns", this::ofClass, Access.STAFF);
        }
    }

    private void ofSubmission(Context context) throws IOException {
        Attempt attempt = Requested.attempt(context, database);
        Reruns.Order order = order(context, attempt.courseAssignment(), Reruns.Scope.FAILURES);
        if (attempt.upload().status().isPending()) {
            throw new ConflictResponse("This upload is still being graded for the first time.");
        } else if (order.scope() == Reruns.Scope.CASE
                && attempt.report(database.reads()).cases().stream()
                        .noneMatch(result -> result.id().equals(order.caseId()))) {
            throw new BadRequestResponse("This report has no case " + order.caseId() + ".");
        }
        Grants grants = Grants.of(database.reads(), attempt.upload().run());
        requireNoLess(
                order,
                "This upload",
                () -> grants.raise(
                        limits(attempt.courseAssignment(), attempt.upload().version())));
        stage(context, order, List.of(attempt.id()));
    }

    /** Takes every upload but staff's trials, and not only those that count, since a rerun can change which one does. */
    private void ofClass(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Reruns.Order order = order(context, courseAssignment, Reruns.Scope.REGRADE);
        requireNoLess(
                order,
                "This assignment",
                () -> limits(courseAssignment, courseAssignment.current().number()));
        List<RunId> runs = database.reads()
                .select(SUBMISSION.ID, SUBMISSION.ROUND)
                .from(SUBMISSION)
                .join(RUN)
                .on(Submissions.STANDING)
                .where(
                        SUBMISSION.COURSE_ID.eq(courseAssignment.course()),
                        SUBMISSION.ASSIGNMENT_ID.eq(courseAssignment.id()),
                        SUBMISSION.ORIGIN.ne(Submissions.Origin.TRIAL.name()),
                        UndecidedUploads.UNDECIDED.not())
                .orderBy(SUBMISSION.ID)
                .fetch(Records.mapping(RunId::new));
        if (order.scope() == Reruns.Scope.CASE) {
            runs = Lists.partition(runs, 1000).stream()
                    .flatMap(some -> Maps.filterValues(
                            Failures.of(database.reads(), Set.copyOf(some)),
                            failures -> failures.of(order.caseId()).isPresent())
                            .keySet()
                            .stream())
                    .toList();
        }
        List<Long> uploads = Lists.transform(runs, RunId::submission);
        if (uploads.isEmpty()) {
            throw new ConflictResponse(
                    order.caseId().isEmpty()
                            ? "There is no upload to regrade."
                            : "No upload fails " + order.caseId() + ".");
        }
        stage(context, order, uploads);
    }

    private static Reruns.Order order(Context context, CourseAssignment courseAssignment, Reruns.Scope usual) {
        Form form = new Form(context);
        String caseId = form.optionalText("case", "The case", LONGEST_CASE);
        return new Reruns.Order(
                courseAssignment.id(),
                caseId.isEmpty() ? usual : Reruns.Scope.CASE,
                caseId,
                form.whole("seconds", "The number of seconds", 1, Limits.MOST_SECONDS),
                form.whole("megabytes", "The heap", Limits.LEAST_MEGABYTES, Limits.MOST_MEGABYTES));
    }

    private Limits limits(CourseAssignment courseAssignment, int version) throws IOException {
        return courseAssignments
                .published(courseAssignment.course(), courseAssignment.id(), version)
                .assignmentPackage()
                .limits();
    }

    /** A rerun can only raise limits. They are read only if it names one, since that loads the assignment's key. */
    private static void requireNoLess(Reruns.Order order, String whose, PresentLimits present) throws IOException {
        if (order.seconds() == null && order.megabytes() == null) {
            return;
        }
        Limits limits = present.read();
        long seconds = limits.methodTime().toSeconds();
        String advice = ", and a rerun cannot have less. Ask for more, or leave that field empty.";
        if (order.seconds() != null && order.seconds() < seconds) {
            throw new BadRequestResponse(whose + " already has " + Words.count(seconds, "second")
                    + " for each method or test class" + advice);
        } else if (order.megabytes() != null && order.megabytes() < limits.heapMegabytes()) {
            throw new BadRequestResponse(whose + " already has " + limits.heapMegabytes() + " MiB of heap" + advice);
        }
    }

    @FunctionalInterface
    private interface PresentLimits {
        Limits read() throws IOException;
    }

    /** The same request, while the first is running, adds nothing. */
    private void stage(Context context, Reruns.Order order, List<Long> uploads) {
        Membership staff = Caller.membership(context);
        long id = database.editAndGet(
                staff.course(),
                staff.viewer().id(),
                edit -> Rerun.read(
                                edit.sql(),
                                staff,
                                RERUN.ID.in(
                                        DSL.select(RUN.RERUN_ID).from(RUN).where(RUN.SUBMISSION_ID.eq(uploads.get(0)))))
                        .stream()
                        .filter(rerun ->
                                rerun.isRunning() && rerun.order().equals(order) && rerun.runs() == uploads.size())
                        .map(Rerun::id)
                        .findFirst()
                        .orElseGet(() -> new Reruns(edit).stage(order, uploads, queue)));
        queue.wake();
        String path = staff.path() + "/reruns/" + id;
        if (ServerAddress.isApi(context)) {
            context.status(HttpStatus.ACCEPTED)
                    .header("Location", "/api" + path)
                    .json(new Answers.Created(id));
        } else {
            Pages.go(context, path);
        }
    }
}
