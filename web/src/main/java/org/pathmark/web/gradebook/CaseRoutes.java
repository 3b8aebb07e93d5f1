package org.pathmark.web.gradebook;

import com.google.common.collect.Streams;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.ListQuery;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** Students by the cases of one assignment, as a page and as CSV. */
public record CaseRoutes(Pages pages, Database database, CourseAssignments courseAssignments, Gradebooks books) {
    private static final String PATH = Requested.ASSIGNMENT + "/grades";

    /** One page of the table. */
    public record View(
            Membership member,
            Gradebook book,
            CaseTable table,
            ListQuery.Window window,
            List<Gradebook.Row> rows,
            Unsettled unsettled,
            Instant now) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::page, Access.STAFF);
        ServerAddress.PAGE_AND_API.forEach(root -> routes.get(root + PATH + ".csv", this::csv, Access.STAFF));
    }

    private void page(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Gradebook book = books.read(Caller.membership(context));
        CaseTable table = CaseTable.read(books, courseAssignments, book, courseAssignment);
        List<Gradebook.Row> rows = select(context, book, table);
        ListQuery.Window window = ListQuery.of(context).window(rows.size());
        pages.render(
                context,
                "gradebook/cases",
                courseAssignment.title() + ": grades",
                new View(
                        Caller.membership(context),
                        book,
                        table,
                        window,
                        window.of(rows),
                        Unsettled.in(rows, List.of(courseAssignment)),
                        database.now()));
    }

    private List<Gradebook.Row> select(Context context, Gradebook book, CaseTable table) {
        ListQuery query = ListQuery.of(context);
        return book
                .select(
                        query,
                        List.of(table.courseAssignment()),
                        database.now(),
                        (row, id) -> id.equals("_grade")
                                ? row.on(table.courseAssignment()).points()
                                : table.cell(row, id).map(CaseTable.Cell::score))
                .stream()
                .filter(row -> table.isFoundBy(row, query))
                .toList();
    }

    private void csv(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Gradebook book = books.read(Caller.membership(context));
        CaseTable table = CaseTable.read(books, courseAssignments, book, courseAssignment);
        List<Gradebook.Row> rows = select(context, book, table);
        Unsettled unsettled = Unsettled.in(rows, List.of(courseAssignment));
        Gradebook.send(
                context,
                unsettled.announce(context, courseAssignment.id() + "-cases"),
                Streams.concat(
                        Stream.of("grade", "days late"),
                        table.cases().stream(),
                        courseAssignment.handMarking().rubrics().stream().map(Rubric::part),
                        unsettled.heading()),
                rows.stream()
                        .map(row -> Streams.concat(
                                        Gradebook.identity(row.person()),
                                        Stream.of(
                                                row.on(courseAssignment).text(),
                                                Show.points(Optional.ofNullable(row.on(courseAssignment)
                                                                .counted())
                                                        .map(scored -> scored.lateness()
                                                                .daysLate())
                                                        .orElse(null))),
                                        table.cases().stream().map(id -> table.text(row, id)),
                                        row.on(courseAssignment).parts().stream()
                                                .map(part ->
                                                        Show.points(part.score().orElse(null))),
                                        unsettled.cell(Stream.of(row.on(courseAssignment))))
                                .toList()));
    }
}
