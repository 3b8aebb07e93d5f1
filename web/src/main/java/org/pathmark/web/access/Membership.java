package org.pathmark.web.access;

import io.javalin.http.ForbiddenResponse;
import org.pathmark.db.Role;

/** Proof that the caller belongs to a course. Lookups in a course demand one. */
public record Membership(Viewer viewer, String course, String title, Role role) {
    public boolean isStaff() {
        return role.isStaff();
    }

    public boolean isInstructor() {
        return role == Role.INSTRUCTOR;
    }

    public Membership requireInstructor() {
        if (!isInstructor()) {
            throw new ForbiddenResponse("Only the course's instructors can do this.");
        }
        return this;
    }

    public Membership requireStaff() {
        if (!isStaff()) {
            throw new ForbiddenResponse("Only the course's staff can do this.");
        }
        return this;
    }
}
