package org.pathmark.web.rerun;

import static java.util.Comparator.comparing;
import static org.pathmark.db.generated.Tables.REMARK;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.notice.Notice;
import org.pathmark.course.notice.Unread;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.submission.Attempt;
import org.pathmark.db.Database;
import org.pathmark.db.Dismissals;
import org.pathmark.report.Status;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.gradebook.CaseChanges;
import org.pathmark.web.gradebook.Gradebook;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.insight.CommonFailures;
import org.pathmark.web.lms.StagedDownload;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.submission.Remark;

/** The TAs' desk: what is waiting for a person, and one assignment's failed cases. */
public record DeskRoutes(Pages pages, Database database, CourseAssignments courseAssignments, Gradebooks books) {
    /** The page. The assignment is null only in a course that has none. */
    public record View(
            Membership member,
            Map<Long, Person> people,
            List<Remark> requests,
            List<UngradedUpload> ungraded,
            List<Rerun> reruns,
            List<StagedDownload> downloads,
            List<CourseAssignment> courseAssignments,
            @Nullable CommonFailures failing,
            @Nullable CaseChanges changes,
            Unread unread) {
        public CourseAssignment courseAssignment(String id) {
            return courseAssignments.stream()
                    .filter(each -> each.id().equals(id))
                    .findFirst()
                    .orElseThrow();
        }
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/courses/{course}/desk", this::show, Access.STAFF);
        routes.post(Requested.SUBMISSION + "/dismiss", this::dismiss, Access.STAFF);
    }

    private void show(Context context) throws IOException {
        Membership staff = Caller.membership(context);
        DSLContext sql = database.reads();
        Unread unread = Unread.reading(database, staff, Notice::isRequest);
        List<Remark> requests = Remark.read(sql, staff, REMARK.WAITING.isTrue());
        List<Rerun> reruns = Rerun.read(sql, staff, DSL.noCondition());
        Gradebook book = books.read(staff);
        Optional<CourseAssignment> chosen = book.courseAssignments().stream()
                .filter(courseAssignment -> courseAssignment.id().equals(context.queryParam("assignment")))
                .findFirst()
                .or(() -> book.courseAssignments().stream()
                        .max(comparing(courseAssignment -> latestUpload(book, courseAssignment))));
        pages.render(
                context,
                "rerun/desk",
                "Desk",
                new View(
                        staff,
                        new People(sql, staff.course()).byId(),
                        requests,
                        UngradedUpload.in(book, Dismissals.read(sql, staff.course())),
                        reruns,
                        StagedDownload.waiting(sql, staff),
                        book.courseAssignments(),
                        chosen.map(courseAssignment -> CommonFailures.of(books, book, courseAssignment, Set.of()))
                                .orElse(null),
                        chosen.isEmpty()
                                ? null
                                : CaseChanges.of(books, courseAssignments, chosen.get(), book.counted(chosen.get())),
                        unread));
    }

    private static Instant latestUpload(Gradebook book, CourseAssignment courseAssignment) {
        return book.grades(courseAssignment)
                .flatMap(grade -> grade.latest().stream())
                .map(scored -> scored.upload().at())
                .max(Comparator.naturalOrder())
                .orElse(Instant.MIN);
    }

    private void dismiss(Context context) {
        Attempt attempt = Requested.attempt(context, database);
        SubmissionSummary upload = attempt.upload();
        if (upload.status() != Status.REJECTED && upload.status() != Status.ERROR) {
            throw new ConflictResponse("This upload is " + upload.status() + " now, so there is nothing to dismiss.");
        }
        attempt.member().edit(database, edit -> {
            if (new Dismissals(edit).add(upload.run())) {
                edit.log(
                        attempt.courseAssignment().id(),
                        upload.author(),
                        "Dismissed upload " + upload.id() + " from the desk");
            }
        });
        Pages.go(context, attempt.member().path() + "/desk", "Dismissed. The upload and the grade are as they were.");
    }
}
