package org.pathmark.web.signin;

import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.page.Pages;

/** The sign-in form, and signing out. */
public record SignInRoutes(Pages pages, Sessions sessions) {
    /** A path on this site. Anything else would make the form an open redirect. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/\\w[\\w./-]*");

    /** The form, with what to keep of a failed try. */
    public record Form(String login, String next, boolean failed) {}

    public void addTo(RoutesConfig routes) {
        routes.get(
                "/sign-in",
                context -> pages.render(
                        context, "signin/form", new Form("", destination(context.queryParam("next")), false)),
                Access.ANYONE);
        routes.post("/sign-in", this::signIn, Access.ANYONE);
        routes.post("/sign-out", this::signOut, Access.SESSION);
    }

    private void signIn(Context context) {
        if (context.isMultipart()) {
            throw new BadRequestResponse("The sign-in form takes no files.");
        }
        String login = Objects.requireNonNullElse(context.formParam("login"), "");
        String next = destination(context.formParam("next"));
        if (sessions.signIn(context, login, Objects.requireNonNullElse(context.formParam("password"), ""))) {
            context.redirect(next, HttpStatus.SEE_OTHER);
        } else {
            pages.render(context, "signin/form", new Form(login, next, true));
        }
    }

    private void signOut(Context context) {
        sessions.signOut(context);
        context.redirect("/sign-in", HttpStatus.SEE_OTHER);
    }

    private static String destination(@Nullable String asked) {
        return asked != null && LOCAL_PATH.matcher(asked).matches() ? asked : "/";
    }
}
