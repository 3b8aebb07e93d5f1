package org.pathmark.web.lms;

import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Database;
import org.pathmark.db.Role;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.Register;
import org.pathmark.lms.ScoreColumn;
import org.pathmark.report.Status;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Grade;
import org.pathmark.web.grade.Ledger;
import org.pathmark.web.grade.Ledgers;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.roster.People;
import org.pathmark.web.roster.Person;

/** Fills one column of the instructor's own LMS export. */
public record ExportRoutes(Pages pages, Database database, Offerings offerings, Ledgers ledgers) {
    /** The page with both ways of exchanging files. */
    public record View(Membership member, Offering offering) {}

    /** What the file would hold. There is no result until a column is chosen. */
    public record Preview(
            List<ScoreColumn> columns,
            @Nullable ScoreColumn chosen,
            ScoreColumn.@Nullable Filled filled,
            double maxScore) {}

    public void addTo(RoutesConfig routes) {
        routes.get(Offering.ROUTE + "/lms", this::show, Access.INSTRUCTOR);
        routes.post(
                Offering.ROUTE + "/lms/preview",
                context -> pages.fragment(context, "lms/preview", preview(context)),
                Access.INSTRUCTOR);
        routes.post(Offering.ROUTE + "/lms/export", this::export, Access.INSTRUCTOR);
    }

    private void show(Context context) {
        Membership member = Membership.of(context);
        Offering offering = offerings.require(context);
        pages.render(context, "lms/exchange", offering.title() + ": LMS", new View(member, offering));
    }

    private Preview preview(Context context) throws IOException {
        Offering offering = offerings.require(context);
        ClassList list = Uploads.requireClassList(context);
        List<ScoreColumn> columns = ScoreColumn.all(list);
        Optional<ScoreColumn> named = ScoreColumn.named(list, offering.title(), offering.id());
        ScoreColumn chosen = columns.stream()
                .filter(column -> column.heading().equals(context.formParam("column")))
                .findFirst()
                .or(() -> named)
                .orElse(null);
        if (chosen == null) {
            return new Preview(columns, null, null, offering.maxScore());
        }
        boolean zeros = new Form(context).isTicked("zeros");
        Ledger ledger = ledgers.ofClass(database.reads(), Membership.of(context));
        Register<Person> people =
                new Register<>(new People(database.reads(), offering.course()).all(), Person::identity);
        return new Preview(
                columns,
                chosen,
                chosen.fill(
                        people,
                        person -> person.place().isActive(Role.STUDENT)
                                ? score(ledger.transcript(person.id()).on(offering.id()), zeros)
                                : Optional.empty()),
                offering.maxScore());
    }

    /** Work that could still come in, or that is still to be graded, never gets a zero. */
    private Optional<ScoreColumn.Score> score(Grade grade, boolean zeros) {
        double outOf = grade.offering().maxScore();
        if (grade.work().isExcused()) {
            return Optional.of(new ScoreColumn.Score(null, outOf));
        }
        boolean settled = grade.work().deadline().isClosedAt(database.now())
                && grade.work().uploads().stream()
                        .noneMatch(upload -> upload.status().isPending() || upload.status() == Status.ERROR);
        return grade.points()
                .or(() -> Optional.of(BigDecimal.ZERO).filter(zero -> zeros && settled))
                .map(points -> new ScoreColumn.Score(points, outOf));
    }

    private void export(Context context) throws IOException {
        Preview preview = preview(context);
        if (preview.chosen() == null || preview.filled() == null) {
            throw new BadRequestResponse("Choose the column to fill in.");
        }
        Pages.download(
                context,
                "filled-" + preview.chosen().list().sheet().file().name(),
                "application/octet-stream",
                preview.filled().content());
    }
}
