package org.pathmark.web.access;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.security.RouteRole;
import java.util.Set;

/** Stands before every route: it finds the caller, refuses forged requests, and denies what is not declared open. */
public final class Guard {
    private static final String CONTENT_POLICY =
            "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private final Sessions sessions;

    public Guard(Sessions sessions) {
        this.sessions = sessions;
    }

    public void addTo(RoutesConfig routes) {
        routes.before(context -> context.header("Content-Security-Policy", CONTENT_POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin"));
        routes.beforeMatched(this::admit);
    }

    private void admit(Context context) {
        Set<RouteRole> declared = context.routeRoles();
        if (declared.contains(Access.API_TOKEN)) {
            enter(context, sessions.byBearer(context).orElseThrow(() -> {
                context.header("WWW-Authenticate", "Bearer");
                return new UnauthorizedResponse("Send a valid API token, as \"Authorization: Bearer TOKEN\".");
            }));
            return;
        }
        requireSameOrigin(context);
        if (declared.contains(Access.SESSION)) {
            enter(context, sessions.byCookie(context).orElseThrow(UnauthorizedResponse::new));
        } else if (!declared.contains(Access.ANYONE)) {
            throw new ForbiddenResponse("This page is open to nobody.");
        }
    }

    private static void enter(Context context, Viewer viewer) {
        context.attribute(Viewer.ATTRIBUTE, viewer);
        context.header("Cache-Control", "no-store");
    }

    /** Stops cross-site request forgery. Every browser says where a POST comes from, in one of these two headers. */
    private static void requireSameOrigin(Context context) {
        if (context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD)) {
            return;
        }
        String site = context.header("Sec-Fetch-Site");
        String origin = context.header("Origin");
        if (site == null ? origin != null && !origin.endsWith("://" + context.host()) : !site.equals("same-origin")) {
            throw new ForbiddenResponse("This form was sent from another site.");
        }
    }
}
