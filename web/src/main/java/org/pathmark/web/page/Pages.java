package org.pathmark.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.http.staticfiles.Location;
import io.javalin.router.EndpointNotFound;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Viewer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Renders templates, serves their assets, and turns failures into a page or, under /api, into JSON. */
public final class Pages {
    private static final Logger LOG = LoggerFactory.getLogger(Pages.class);

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);

    public Pages(JavalinConfig config) {
        addAssets(config, "/assets", "/assets");
        addAssets(config, "/htmx", "META-INF/resources/webjars/htmx.org/2.0.8");
        config.routes.exception(HttpResponseException.class, this::refuse);
        config.routes.exception(
                EndpointNotFound.class,
                (missing, context) -> refuse(new NotFoundResponse("There is nothing at this address."), context));
        config.routes.exception(Exception.class, (fault, context) -> {
            LOG.error("Could not answer {} {}", context.method(), context.path(), fault);
            refuse(
                    new HttpResponseException(
                            HttpStatus.INTERNAL_SERVER_ERROR.getCode(),
                            "The server failed, and has logged why. Please try again."),
                    context);
        });
    }

    private static void addAssets(JavalinConfig config, String path, String folder) {
        config.staticFiles.add(files -> {
            files.hostedPath = path;
            files.directory = folder;
            files.location = Location.CLASSPATH;
            files.roles = Set.of(Access.ANYONE);
        });
    }

    /** Renders a template whose one parameter is {@code page}. */
    public void render(Context context, String template, Object page) {
        StringOutput html = new StringOutput();
        templates.render(template + ".jte", page, html);
        context.contentType("text/html; charset=utf-8").result(html.toString().getBytes(UTF_8));
    }

    /** Sends a file to be saved. The name is one of ours, never a user's. */
    public static void download(Context context, String name, String type, byte[] content) {
        context.contentType(type)
                .header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .result(content);
    }

    private void refuse(HttpResponseException refusal, Context context) {
        String message = String.valueOf(refusal.getMessage());
        context.status(refusal.getStatus());
        if (context.path().startsWith("/api/")) {
            context.json(Map.of("message", message));
        } else if (!(refusal instanceof UnauthorizedResponse)) {
            render(
                    context,
                    "page/refusal",
                    new Refusal(
                            Viewer.find(context).orElse(null), context.status().getMessage(), message));
        } else if (context.header("HX-Request") != null) {
            context.header("HX-Refresh", "true");
        } else {
            boolean returnable =
                    context.method().equals(HandlerType.GET) && !context.path().equals("/");
            context.redirect(
                    returnable ? "/sign-in?next=" + URLEncoder.encode(context.path(), UTF_8) : "/sign-in",
                    HttpStatus.SEE_OTHER);
        }
    }

    /** The page that says why a request was refused. */
    public record Refusal(@Nullable Viewer viewer, String title, String message) {}
}
