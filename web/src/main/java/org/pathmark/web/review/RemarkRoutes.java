package org.pathmark.web.review;

import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.util.Locale;
import java.util.Optional;
import org.pathmark.course.submission.Attempt;
import org.pathmark.db.Database;
import org.pathmark.db.Remarks;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RepeatedForms;
import org.pathmark.web.page.Requested;
import org.pathmark.web.submission.Remark;
import org.pathmark.web.submission.SourceLine;

/** Staff's comments on a submission, regrade requests, and their answers. */
public record RemarkRoutes(Database database) {
    private static final int LONGEST_REMARK = 4000;
    private static final int LONGEST_PATH = 1000;

    public void addTo(RoutesConfig routes) {
        routes.post(
                Requested.SUBMISSION + "/regrade-requests",
                context -> remark(context, Remarks.Kind.REQUEST),
                Access.MEMBER);
        routes.post(
                Requested.SUBMISSION + "/comments",
                context -> remark(
                        context, context.formParam("answer") != null ? Remarks.Kind.ANSWER : Remarks.Kind.COMMENT),
                Access.STAFF);
        routes.post(Requested.SUBMISSION + "/remarks/{remark}", this::change, Access.MEMBER);
    }

    private void remark(Context context, Remarks.Kind kind) {
        Attempt attempt = Requested.attempt(context, database);
        Form form = new Form(context);
        String body = form.text("body", "The text", LONGEST_REMARK);
        Integer line = form.whole("line", "The line", 1, 1_000_000);
        String place =
                line == null ? "" : new SourceLine(form.text("file", "The file", LONGEST_PATH), true, line).place();
        Long answered = kind == Remarks.Kind.ANSWER
                ? Longs.tryParse(form.text("answer", "The request's number", Form.LINE))
                : null;
        attempt.member().edit(database, edit -> {
            if (!RepeatedForms.isFirst(context, edit.sql())) {
                return;
            }
            Optional<Long> waiting = Remark.on(edit.sql(), attempt).stream()
                    .filter(Remark::waiting)
                    .map(Remark::id)
                    .findFirst();
            if (kind == Remarks.Kind.REQUEST && waiting.isPresent()) {
                throw new ConflictResponse("A request about this upload is waiting for its answer.");
            } else if (kind == Remarks.Kind.ANSWER
                    && waiting.filter(id -> id.equals(answered)).isEmpty()) {
                throw new ConflictResponse(
                        "That request has been answered or withdrawn since this page was opened"
                                + (waiting.isPresent() ? ", and the student has made another" : "")
                                + ". Nothing was sent. Open the page again in another tab to read it, or send this as a comment.");
            }
            new Remarks(edit).add(attempt.id(), kind, place, body);
        });
        Pages.go(
                context,
                attempt.path() + (line != null ? "/source" : ""),
                kind == Remarks.Kind.REQUEST
                        ? "Your request is with the staff. The answer will be on this page."
                        : "Saved. The student can read it.");
    }

    private void change(Context context) {
        Attempt attempt = Requested.attempt(context, database);
        Form form = new Form(context);
        boolean removing = form.isTicked("remove");
        String body = removing ? "" : form.text("body", "The text", LONGEST_REMARK);
        long id = Form.id(context, "remark");
        attempt.member().edit(database, edit -> {
            Remark remark = Remark.on(edit.sql(), attempt).stream()
                    .filter(each -> each.id() == id)
                    .findFirst()
                    .orElseThrow(() -> new NotFoundResponse("That has been removed, so nothing was changed."));
            if (!remark.isOpenTo(attempt.member())) {
                throw new ForbiddenResponse(
                        remark.authorId() == edit.actor()
                                ? "This can no longer be changed, since it is not waiting for an answer."
                                : "Only its author or an instructor can change this.");
            }
            boolean same = body.equals(remark.body());
            form.requireCurrent("the text", remark.body(), same);
            String what = " the " + remark.kind().name().toLowerCase(Locale.ROOT) + " by " + remark.author()
                    + " on upload " + attempt.id() + ": " + remark.body();
            if (removing) {
                new Remarks(edit).remove(id);
                edit.log(remark.assignment(), attempt.upload().author(), "Removed" + what);
            } else if (!same) {
                new Remarks(edit).rewrite(id, body);
                edit.log(remark.assignment(), attempt.upload().author(), "Edited" + what + " → " + body);
            }
        });
        Pages.go(
                context, attempt.path() + (form.isTicked("source") ? "/source" : ""), removing ? "Removed." : "Saved.");
    }
}
