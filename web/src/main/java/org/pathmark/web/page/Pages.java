package org.pathmark.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.BaseEncoding;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.config.JavalinConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.SameSite;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.http.staticfiles.Location;
import io.javalin.router.EndpointNotFound;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.RefusedException;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Viewer;
import org.pathmark.db.Outage;
import org.pathmark.formats.BadFileException;
import org.pathmark.intake.Rejection;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Renders templates in the site's frame, serves their assets, and turns failures into a page or, under /api, into JSON. */
public final class Pages {
    private static final Logger LOG = LoggerFactory.getLogger(Pages.class);
    private static final String NOTICE = "pathmark-notice";

    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private final ToLongFunction<Membership> newRequests;

    /**
     * What surrounds every page.
     *
     * @param newRequests how many regrade requests a member of staff has not read
     * @param notice what the last form did, or empty
     * @param body the page's own HTML
     */
    public record Frame(
            String title,
            @Nullable Viewer viewer,
            @Nullable Membership member,
            String path,
            long newRequests,
            String notice,
            String body) {}

    /** The page that says why a request was refused. */
    public record Refusal(String title, String message) {}

    /** A secret that is shown once. */
    public record Reveal(String title, String secret, String advice, String back) {
        public static Reveal link(String login, String address, String back) {
            return new Reveal(
                    "A link for " + login,
                    address,
                    "Send it to them alone: whoever opens it sets the account's password. It works once.",
                    back);
        }
    }

    public Pages(JavalinConfig config, ToLongFunction<Membership> newRequests) {
        this.newRequests = newRequests;
        addAssets(config, "/assets", "/assets");
        addAssets(config, "/htmx", "META-INF/resources/webjars/htmx.org/2.0.11");
        addAssets(config, "/pdfjs", "META-INF/resources/webjars/pdfjs-dist/6.0.227");
        addAssets(config, "/highlight", "META-INF/resources/webjars/highlightjs/11.11.1");
        config.routes.exception(HttpResponseException.class, this::refuse);
        config.routes.exception(RefusedException.class, (refused, context) -> refuse(refusal(refused), context));
        config.routes.exception(
                EndpointNotFound.class,
                (missing, context) -> refuse(new NotFoundResponse("There is nothing at this address."), context));
        config.routes.exception(
                BadFileException.class,
                (bad, context) -> refuse(new BadRequestResponse(bad.getMessage() + "."), context));
        config.routes.exception(
                Rejection.class, (bad, context) -> refuse(new BadRequestResponse(bad.reason()), context));
        config.routes.exception(Exception.class, (fault, context) -> {
            // The route is logged, and not the path, which may hold a link's secret.
            Optional<HttpResponseException> outage = Outage.behind(fault).map(Pages::refusal);
            LOG.error(
                    "Could not answer {} {}: {}",
                    context.method(),
                    context.endpoint().path,
                    fault.getMessage(),
                    outage.isPresent() ? null : fault);
            refuse(
                    outage.orElse(new HttpResponseException(
                            HttpStatus.INTERNAL_SERVER_ERROR.getCode(),
                            "The server failed, and has logged why. Please try again.")),
                    context);
        });
    }

    private static HttpResponseException refusal(RefusedException refused) {
        HttpStatus status = switch (refused.reason()) {
            case INVALID -> HttpStatus.BAD_REQUEST;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
        };
        return new HttpResponseException(status.getCode(), String.valueOf(refused.getMessage()));
    }

    static HttpResponseException refusal(Outage outage) {
        return outage == Outage.DISK_FULL
                ? new HttpResponseException(
                        HttpStatus.INSUFFICIENT_STORAGE.getCode(),
                        "The server's disk is full, so this was not saved. Nothing earlier is lost. Tell the course's staff, and keep your file.")
                : new HttpResponseException(
                        HttpStatus.SERVICE_UNAVAILABLE.getCode(),
                        "The database is not answering, so this may not have been saved. Try again in a moment.");
    }

    private static void addAssets(JavalinConfig config, String path, String folder) {
        config.staticFiles.add(files -> {
            files.hostedPath = path;
            files.directory = folder;
            files.location = Location.CLASSPATH;
            files.roles = Set.of(Access.ANYONE);
        });
    }

    /** Renders a whole page from a template whose one parameter is {@code page}. A refusal needs no database. */
    public void render(Context context, String template, String title, Object page) {
        String notice = requireNonNullElse(context.cookie(NOTICE), "");
        if (!notice.isEmpty()) {
            context.removeCookie(NOTICE, "/");
        }
        fragment(
                context,
                "page/frame",
                new Frame(
                        title,
                        Caller.findViewer(context).orElse(null),
                        Caller.findMembership(context).orElse(null),
                        context.path(),
                        page instanceof Refusal
                                ? 0
                                : Caller.findMembership(context)
                                        .filter(Membership::isStaff)
                                        .map(newRequests::applyAsLong)
                                        .orElse(0L),
                        BaseEncoding.base16().canDecode(notice)
                                ? new String(BaseEncoding.base16().decode(notice), UTF_8)
                                : "",
                        html(template, page)));
    }

    /** Renders a whole page for an LMS's frame, where the site's own links would lead nowhere. */
    public void embed(Context context, String template, String title, Object page) {
        fragment(context, "page/embedded", new Frame(title, null, null, context.path(), 0, "", html(template, page)));
    }

    /** Renders part of a page, for htmx to put in. */
    public void fragment(Context context, String template, Object page) {
        context.contentType("text/html; charset=utf-8")
                .result(html(template, page).getBytes(UTF_8));
    }

    public void reveal(Context context, Reveal secret) {
        render(context, "page/reveal", secret.title(), secret);
    }

    public static String html(String template, Object page) {
        StringOutput html = new StringOutput();
        TEMPLATES.render(template + ".jte", page, html);
        return html.toString();
    }

    /** Ends a form by going to a page. */
    public static void go(Context context, String path) {
        if (isHtmx(context)) {
            context.header("HX-Redirect", path).status(HttpStatus.NO_CONTENT);
        } else {
            context.redirect(path, HttpStatus.SEE_OTHER);
        }
    }

    /** Ends a form by going to a page that says what was done. A script is just told. */
    public static void go(Context context, String path, String notice) {
        if (ServerAddress.isApi(context)) {
            context.json(new Answers.Done(notice, path));
            return;
        }
        context.cookie(new Cookie(
                NOTICE,
                BaseEncoding.base16().encode(notice.getBytes(UTF_8)),
                "/",
                60,
                false,
                true,
                null,
                SameSite.LAX));
        go(context, path);
    }

    public static boolean isHtmx(Context context) {
        return context.header("HX-Request") != null;
    }

    /** Sends a file to be saved. */
    public static void download(Context context, String name, String type, byte[] content) {
        attach(context, name, type).result(content);
    }

    /** Names the answer as a file to be saved. Only the plainest characters of its name are kept. */
    public static Context attach(Context context, String name, String type) {
        return context.contentType(type)
                .header("Content-Disposition", "attachment; filename=\"" + name.replaceAll("[^\\w.-]+", "_") + "\"");
    }

    /** Shows a notice above the page that a form is on, so that the form keeps what it holds. */
    public void notice(Context context, String template, Object page) {
        context.header("HX-Retarget", "#refusal")
                .header("HX-Reselect", ".notice")
                .header("HX-Reswap", "innerHTML show:none");
        fragment(context, template, page);
    }

    /** Shows a question over the page that a form is on, so that the form keeps what it holds. */
    public void dialog(Context context, String template, String title, Object page) {
        if (isHtmx(context)) {
            context.header("HX-Retarget", "#dialog")
                    .header("HX-Reselect", "dialog")
                    .header("HX-Reswap", "innerHTML show:none");
            fragment(context, template, page);
        } else {
            render(context, template, title, page);
        }
    }

    private void askToSignIn(Context context) {
        if (context.path().equals("/sign-out")) {
            go(context, "/sign-in");
        } else if (context.method().equals(HandlerType.POST)) {
            dialog(
                    context,
                    isHtmx(context) ? "page/signedout" : "page/unsent",
                    "This was not sent",
                    SignedOut.of(context));
        } else {
            String query = context.queryString() == null ? "" : "?" + context.queryString();
            go(context, SignedOut.signIn(isHtmx(context) ? SignedOut.from(context) : context.path() + query));
        }
    }

    private void refuse(HttpResponseException refusal, Context context) {
        Refusal page = new Refusal(
                HttpStatus.forStatus(refusal.getStatus()).getMessage(), String.valueOf(refusal.getMessage()));
        boolean reading = context.method().equals(HandlerType.GET);
        context.status(refusal.getStatus());
        if (ServerAddress.isApi(context)) {
            context.json(new Answers.Refused(page.message()));
        } else if (refusal instanceof UnauthorizedResponse) {
            askToSignIn(context);
        } else if (context.routeRoles().contains(Access.FROM_LMS)) {
            embed(context, "page/alert", page.title(), page.message());
        } else if (!isHtmx(context)) {
            render(context, "page/refusal", page.title(), page);
        } else if (reading || context.header("HX-Boosted") != null) {
            notice(context, "page/alert", page.message());
        } else {
            // A preview shows the reason in its own place.
            fragment(context, "page/alert", page.message());
        }
    }
}
