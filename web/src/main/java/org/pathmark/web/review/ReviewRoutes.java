package org.pathmark.web.review;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.pathmark.course.notice.Unread;
import org.pathmark.course.submission.Attempt;
import org.pathmark.course.submission.StoredFile;
import org.pathmark.db.Database;
import org.pathmark.intake.UploadContents.Listed;
import org.pathmark.report.Report;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.FileResponses;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RequestMemory;
import org.pathmark.web.page.Requested;
import org.pathmark.web.submission.Remark;

/** A submission's source and its changes, for its authors and staff. */
public record ReviewRoutes(Pages pages, Database database) {

    /** The source, with the remarks on it. */
    public record SourceView(Attempt attempt, SourceListing listing, List<Remark> remarks, List<Listed> documents) {}

    /** Two attempts side by side. */
    public record DiffView(
            Attempt older, Attempt newer, List<Report.Change> cases, Map<String, List<String>> diffs, String note) {}

    public void addTo(RoutesConfig routes) {
        routes.get(Requested.SUBMISSION + "/source", this::source, Access.MEMBER);
        routes.get(Requested.SUBMISSION + "/file", this::file, Access.MEMBER);
        routes.get(Requested.SUBMISSION + "/since/{older}", this::compare, Access.MEMBER);
    }

    private void source(Context context) throws IOException {
        Attempt attempt = Requested.attempt(context, database);
        StoredFile file = StoredFile.of(database.reads(), attempt.id());
        RequestMemory.hold(context, SourceListing.weight(file.size()));
        Unread.reading(database, attempt.member(), notice -> notice.inSource() && notice.isOnUpload(attempt.id()));
        pages.render(
                context,
                "review/source",
                attempt.upload().fileName(),
                new SourceView(
                        attempt,
                        SourceListing.of(file.read()),
                        Remark.on(database.reads(), attempt),
                        DocumentRoutes.list(file)));
    }

    private void file(Context context) throws IOException {
        long id = Requested.attempt(context, database).id();
        StoredFile file = StoredFile.of(database.reads(), id);
        FileResponses.send(Pages.attach(context, id + "-" + file.name(), "application/octet-stream"), file.content());
    }

    private void compare(Context context) throws IOException {
        Attempt newer = Requested.attempt(context, database);
        Attempt older = Attempt.find(database, newer.member(), Form.id(context, "older"), newer.asStudent());
        DSLContext sql = database.reads();
        StoredFile first = StoredFile.of(sql, older.id());
        StoredFile second = StoredFile.of(sql, newer.id());
        RequestMemory.hold(context, SourceListing.weight(Math.max(first.size(), second.size())));
        SourceListing before = SourceListing.of(first.read());
        SourceListing after = SourceListing.of(second.read());
        pages.render(
                context,
                "review/compare",
                "What changed",
                new DiffView(
                        older,
                        newer,
                        newer.report(sql).changesSince(older.report(sql)),
                        after.changesSince(before),
                        after.note().isEmpty() ? before.note() : after.note()));
    }
}
