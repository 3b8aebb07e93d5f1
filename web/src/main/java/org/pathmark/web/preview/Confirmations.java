package org.pathmark.web.preview;

import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.change.Consent;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.Unconfirmed;
import org.pathmark.report.Words;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.SignedOut;

/** Reads what a request agrees to, asks about a change that it has not agreed to, and says what a change did. */
public final class Confirmations {
    /**
     * The question, as a form that sends the same fields again.
     *
     * @param outdated whether an earlier preview was confirmed, which no longer holds
     * @param files whether the first form's files have to go with it
     * @param pseudonyms what stands for each student's name, or null to show the names
     */
    public record Question(
            Preview preview,
            String course,
            boolean outdated,
            String action,
            Map<String, List<String>> fields,
            boolean files,
            @Nullable String back,
            @Nullable LongFunction<String> pseudonyms) {}

    private static final String PSEUDONYMS = "pseudonyms";

    private Confirmations() {}

    /** Keeps students' names out of any question that this request is asked. */
    public static void hideNames(Context context, LongFunction<String> pseudonyms) {
        context.attribute(PSEUDONYMS, pseudonyms);
    }

    public static Consent consent(Context context) {
        Form form = new Form(context);
        return new Consent(
                ServerAddress.isApi(context),
                context.formParam("confirm"),
                form.isTicked("reveal"),
                form.isTicked("preview"));
    }

    /** Ends a change by going to a page. A script is told what it did. */
    public static void finish(Context context, Preview done, String page) {
        finish(
                context,
                done,
                page,
                "Saved. "
                        + (done.moves().isEmpty()
                                ? "No grade"
                                : Words.count(done.moves().size(), "grade")) + " moved.");
    }

    /** Ends a change that has a notice of its own. */
    public static void finish(Context context, Preview done, String page, String notice) {
        if (ServerAddress.isApi(context)) {
            context.json(ChangeAnswer.of(notice, done, page));
        } else {
            Pages.go(context, page, notice);
        }
    }

    public static void askWith(Pages pages, RoutesConfig routes) {
        routes.exception(
                Unconfirmed.class,
                (unconfirmed, context) -> ask(pages, context, unconfirmed.preview(), unconfirmed.consent()));
    }

    private static void ask(Pages pages, Context context, Preview preview, Consent consent) {
        context.status(consent.previewOnly() ? HttpStatus.OK : HttpStatus.CONFLICT);
        if (consent.script()) {
            context.json(ChangeAnswer.of(
                    consent.previewOnly()
                            ? "Nothing was changed. To make just this change, send the digest as confirm."
                            : consent.seen() != null
                                    ? "Nothing was changed, since this is no longer what that preview showed."
                                    : String.join(" ", preview.reveals())
                                            + " Nothing was changed. To allow it, send reveal=true.",
                    preview,
                    null));
        } else {
            pages.dialog(
                    context,
                    "preview/question",
                    "Check this change",
                    new Question(
                            preview,
                            Caller.membership(context).path(),
                            consent.seen() != null,
                            context.path(),
                            Maps.filterKeys(context.formParamMap(), name -> !name.matches("confirm|preview|")),
                            context.isMultipartFormData(),
                            Pages.isHtmx(context) ? null : SignedOut.from(context),
                            context.attribute(PSEUDONYMS)));
        }
    }
}
