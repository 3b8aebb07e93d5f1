package org.pathmark.web.access;

import io.javalin.security.RouteRole;

/**
 * Whom a route admits. A route that declares none of these answers nobody. Callers are known by an API token under
 * /api, and by a session elsewhere.
 */
public enum Access implements RouteRole {
    ANYONE,
    SIGNED_IN,
    /** Anyone in the course that the path names, or that its submission belongs to. */
    MEMBER,
    STAFF,
    INSTRUCTOR,
    ADMIN
}
