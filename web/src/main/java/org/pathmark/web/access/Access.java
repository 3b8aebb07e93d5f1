package org.pathmark.web.access;

import io.javalin.security.RouteRole;

/**
 * Whom a route admits. A route that declares none of these answers nobody. Callers are known by an API token under
 * /api, and by a session elsewhere.
 */
public enum Access implements RouteRole {
    ANYONE,

    /** Anyone, also from another site's form and inside its frame. Such a route trusts signatures, and never a cookie. */
    FROM_LMS,

    SIGNED_IN,
    /** Anyone in the course that the path names, or that its submission belongs to. */
    MEMBER,
    STAFF,
    INSTRUCTOR,
    ADMIN
}
