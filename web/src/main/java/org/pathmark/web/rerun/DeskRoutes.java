package org.pathmark.web.rerun;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.REMARK;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.notice.Notice;
import org.pathmark.course.notice.Unread;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.report.Status;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.gradebook.CaseChanges;
import org.pathmark.web.gradebook.Gradebook;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.insight.CommonFailures;
import org.pathmark.web.lms.StagedDownload;
import org.pathmark.web.page.Pages;
import org.pathmark.web.submission.Remark;

/** The TAs' desk: what is waiting for a person, and one assignment's failed cases. */
public record DeskRoutes(Pages pages, Database database, CourseAssignments courseAssignments, Gradebooks books) {
    /** The page. The assignment is null only in a course that has none. */
    public record View(
            Membership member,
            List<Remark> requests,
            List<UngradedUpload> ungraded,
            List<Rerun> reruns,
            List<StagedDownload> downloads,
            List<CourseAssignment> courseAssignments,
            @Nullable CommonFailures failing,
            @Nullable CaseChanges changes,
            Unread unread) {}

    /** An upload that met a fault, or whose rejection came back too late to mend in time. */
    public record UngradedUpload(Person student, CourseAssignment courseAssignment, SubmissionSummary upload) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/courses/{course}/desk", this::show, Access.STAFF);
    }

    private void show(Context context) throws IOException {
        Membership staff = Caller.membership(context);
        DSLContext sql = database.reads();
        Unread unread = Unread.reading(database, staff, Notice::isRequest);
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
                        Remark.read(sql, staff, REMARK.WAITING.isTrue()),
                        ungraded(book),
                        Rerun.read(sql, staff, DSL.noCondition()),
                        StagedDownload.waiting(sql, staff),
                        book.courseAssignments(),
                        chosen.map(courseAssignment -> CommonFailures.of(books, book, courseAssignment))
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

    private static List<UngradedUpload> ungraded(Gradebook book) {
        List<UngradedUpload> found = new ArrayList<>();
        for (Gradebook.Row row : book.rows()) {
            for (Grade grade : row.transcript().grades()) {
                grade.work().uploads().stream()
                        .filter(upload -> upload.author() == row.person().id())
                        .filter(upload -> upload.status() == Status.ERROR
                                || (upload.status() == Status.REJECTED
                                        && grade.work()
                                                        .deadline()
                                                        .daysLate(
                                                                upload.round() == 0
                                                                        ? requireNonNull(upload.result()
                                                                                .finishedAt())
                                                                        : upload.at())
                                                > 0))
                        .forEach(upload ->
                                found.add(new UngradedUpload(row.person(), grade.courseAssignment(), upload)));
            }
        }
        found.sort(comparing((UngradedUpload entry) -> entry.upload().at()).reversed());
        return found;
    }
}
