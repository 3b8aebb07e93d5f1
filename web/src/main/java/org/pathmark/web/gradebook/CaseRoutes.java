package org.pathmark.web.gradebook;

import com.google.common.collect.Streams;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Site;
import org.pathmark.web.grade.Mark;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Csv;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Query;
import org.pathmark.web.page.Show;

/** Students by the cases of one assignment, as a page and as CSV. */
public record CaseRoutes(Pages pages, Database database, Offerings offerings, Gradebooks books) {
    private static final String PATH = Offering.ROUTE + "/grades";

    /** One page of the table. */
    public record View(
            Membership member,
            Gradebook book,
            CaseTable table,
            Query.Window window,
            List<Gradebook.Row> rows,
            Instant now) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::page, Access.STAFF);
        Site.PAGE_AND_API.forEach(root -> routes.get(root + PATH + ".csv", this::csv, Access.STAFF));
    }

    private void page(Context context) throws IOException {
        Offering offering = offerings.require(context);
        Gradebook book = books.read(Membership.of(context));
        CaseTable table = CaseTable.read(books, offerings, book, offering);
        Query query = Query.of(context);
        Instant now = database.now();
        List<Gradebook.Row> rows = book
                .select(
                        query,
                        List.of(offering),
                        now,
                        (row, id) -> id.equals("_grade")
                                ? row.on(offering).points()
                                : table.cell(row, id).map(CaseTable.Cell::score))
                .stream()
                .filter(row -> table.isFoundBy(row, query))
                .toList();
        Query.Window window = query.window(rows.size());
        pages.render(
                context,
                "gradebook/cases",
                offering.title() + ": grades",
                new View(Membership.of(context), book, table, window, window.of(rows), now));
    }

    private void csv(Context context) throws IOException {
        Offering offering = offerings.require(context);
        Gradebook book = books.read(Membership.of(context));
        CaseTable table = CaseTable.read(books, offerings, book, offering);
        Csv.send(
                context,
                offering.id() + "-cases.csv",
                Gradebook.header(Stream.concat(Stream.of("grade", "days late"), table.cases().stream())),
                book.rows().stream()
                        .map(row -> Streams.concat(
                                        Gradebook.identity(row.person()),
                                        Stream.of(
                                                row.on(offering).text(),
                                                Show.points(Optional.ofNullable(
                                                                row.on(offering).counted())
                                                        .map(Mark::daysLate)
                                                        .orElse(null))),
                                        table.cases().stream()
                                                .map(id -> Show.points(table.cell(row, id)
                                                        .map(CaseTable.Cell::score)
                                                        .orElse(null))))
                                .toList()));
    }
}
