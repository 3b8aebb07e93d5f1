package org.pathmark.web.gradebook;

import com.google.common.collect.Streams;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.ListQuery;
import org.pathmark.web.page.Pages;

/** Students by assignments, as a page and as CSV. */
public record GradebookRoutes(Pages pages, Database database, Gradebooks books) {
    private static final String PATH = "/courses/{course}/gradebook";

    /** One page of the table. */
    public record View(
            Membership member,
            Gradebook book,
            ListQuery.Window window,
            List<Gradebook.Row> rows,
            Unsettled unsettled,
            Instant now) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::page, Access.STAFF);
        ServerAddress.PAGE_AND_API.forEach(root -> routes.get(root + PATH + ".csv", this::csv, Access.STAFF));
    }

    private void page(Context context) {
        Membership staff = Caller.membership(context);
        Gradebook book = books.read(staff);
        List<Gradebook.Row> rows = select(context, book);
        ListQuery.Window window = ListQuery.of(context).window(rows.size());
        pages.render(
                context,
                "gradebook/table",
                "Gradebook",
                new View(
                        staff,
                        book,
                        window,
                        window.of(rows),
                        Unsettled.in(rows, book.courseAssignments()),
                        database.now()));
    }

    private List<Gradebook.Row> select(Context context, Gradebook book) {
        return book.select(
                ListQuery.of(context),
                book.courseAssignments(),
                database.now(),
                (row, id) -> row.transcript().grades().stream()
                        .filter(grade -> grade.courseAssignment().id().equals(id))
                        .findFirst()
                        .flatMap(Grade::points));
    }

    private void csv(Context context) {
        Gradebook book = books.read(Caller.membership(context));
        List<Gradebook.Row> rows = select(context, book);
        Unsettled unsettled = Unsettled.in(rows, book.courseAssignments());
        Gradebook.send(
                context,
                unsettled.announce(context, Caller.membership(context).course() + "-gradebook"),
                Stream.concat(book.courseAssignments().stream().map(CourseAssignment::id), unsettled.heading()),
                rows.stream()
                        .map(row -> Streams.concat(
                                        Gradebook.identity(row.person()),
                                        row.transcript().grades().stream().map(Grade::text),
                                        unsettled.cell(row.transcript().grades().stream()))
                                .toList()));
    }
}
