package org.pathmark.web.access;

import io.javalin.security.RouteRole;

/** What a route asks of its caller. A route that declares none of these answers nobody. */
public enum Access implements RouteRole {
    ANYONE,
    SESSION,
    API_TOKEN
}
