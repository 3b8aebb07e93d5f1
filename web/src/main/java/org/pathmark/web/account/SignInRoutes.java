package org.pathmark.web.account;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.TooManyRequestsResponse;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** The sign-in form, and signing out. */
public record SignInRoutes(Pages pages, Sessions sessions) {
    /** A path on this site. Anything else would make the form an open redirect. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/\\w[\\w./-]*");

    /** The form, with what to keep of a failed try. */
    public record View(String login, String next, String failure) {}

    public void addTo(RoutesConfig routes) {
        routes.get(
                "/sign-in",
                context -> show(context, new View("", destination(context.queryParam("next")), "")),
                Access.ANYONE);
        routes.post("/sign-in", this::signIn, Access.ANYONE);
        routes.post("/sign-out", this::signOut, Access.SIGNED_IN);
    }

    private void signIn(Context context) {
        String login = new Form(context).optionalText("login", "The login", Form.LINE);
        String next = destination(context.formParam("next"));
        try {
            sessions.verify(context, login, requireNonNullElse(context.formParam("password"), ""))
                    .ifPresentOrElse(
                            account -> {
                                sessions.start(context, account);
                                Pages.go(context, next);
                            },
                            () -> show(context, new View(login, next, "That login and password do not match.")));
        } catch (TooManyRequestsResponse throttled) {
            show(
                    context.status(HttpStatus.TOO_MANY_REQUESTS),
                    new View(login, next, String.valueOf(throttled.getMessage())));
        }
    }

    private void show(Context context, View view) {
        pages.render(context, "account/signin", "Sign in", view);
    }

    private void signOut(Context context) {
        sessions.end(context);
        Pages.go(context, "/sign-in");
    }

    private static String destination(@Nullable String asked) {
        return asked != null && LOCAL_PATH.matcher(asked).matches() ? asked : "/";
    }
}
