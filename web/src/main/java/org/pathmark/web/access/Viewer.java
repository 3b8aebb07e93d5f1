package org.pathmark.web.access;

import io.javalin.http.Context;
import io.javalin.http.UnauthorizedResponse;
import java.util.Optional;

/** The person behind a request. */
public record Viewer(long id, String login, String name, boolean admin) {
    static final String ATTRIBUTE = "viewer";

    /** Returns the caller of a route that demands one. */
    public static Viewer of(Context context) {
        return find(context).orElseThrow(UnauthorizedResponse::new);
    }

    public static Optional<Viewer> find(Context context) {
        return Optional.ofNullable(context.attribute(ATTRIBUTE));
    }
}
