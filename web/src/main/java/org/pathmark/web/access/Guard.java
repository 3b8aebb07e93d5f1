package org.pathmark.web.access;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import java.util.regex.Pattern;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.Viewer;

/** Stands before every route: it finds the caller, refuses forged requests, and admits only the declared role. */
public record Guard(ServerAddress site, Sessions sessions, Memberships memberships) {
    private static final String OWN_CONTENT_ONLY =
            "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";
    private static final String CONTENT_POLICY = OWN_CONTENT_ONLY + "; form-action 'self'; frame-ancestors 'none'";

    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    public void addTo(RoutesConfig routes) {
        routes.before(this::protect);
        routes.beforeMatched(this::admit);
    }

    private void protect(Context context) {
        context.header("Content-Security-Policy", CONTENT_POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin");
        if (site.isSecure(context)) {
            context.header("Strict-Transport-Security", "max-age=31536000");
        }
    }

    private void admit(Context context) {
        if (!(Iterables.getFirst(context.routeRoles(), null) instanceof Access access)) {
            throw new ForbiddenResponse("This page is open to nobody.");
        }
        if (access == Access.FROM_LMS) {
            context.header("Cache-Control", "no-store").header("Content-Security-Policy", OWN_CONTENT_ONLY);
        } else if (!ServerAddress.isApi(context)) {
            requireSameOrigin(context);
        }
        if (access == Access.ANYONE || access == Access.FROM_LMS) {
            if (context.isMultipart()) {
                throw new BadRequestResponse("This form takes no files.");
            }
            return;
        }
        Viewer viewer = sessions.viewer(context).orElseThrow(() -> {
            context.header("WWW-Authenticate", "Bearer");
            return new UnauthorizedResponse("Send a valid API token, as \"Authorization: Bearer TOKEN\".");
        });
        context.attribute(Caller.VIEWER, viewer);
        context.header("Cache-Control", "no-store");
        if (access == Access.ADMIN && !viewer.admin()) {
            throw new ForbiddenResponse("Only an administrator can do this.");
        } else if (access != Access.ADMIN && access != Access.SIGNED_IN) {
            String submission = context.pathParamMap().get("submission");
            Membership member = submission == null
                    ? memberships.inCourse(viewer, context.pathParam("course"))
                    : memberships.inCourseOf(viewer, Longs.tryParse(submission));
            context.attribute(Caller.MEMBERSHIP, member);
            if (access == Access.INSTRUCTOR && !member.isInstructor()) {
                throw new ForbiddenResponse("Only the course's instructors can do this.");
            } else if (access == Access.STAFF) {
                member.requireStaff();
            } else if (!isReading(context)) {
                member.requireOpen();
            }
        }
        requireReadable(context);
    }

    /** Javalin drops a field that it cannot decode, as if it had not been sent. */
    private static void requireReadable(Context context) {
        if (context.method().equals(HandlerType.POST)
                && context.isFormUrlencoded()
                && STRAY_PERCENT.matcher(context.body()).find()) {
            throw new BadRequestResponse(
                    "The form has a % that starts no escape. Write a number with no %, and a % in text as %25.");
        }
    }

    private static boolean isReading(Context context) {
        return context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD);
    }

    /** Stops cross-site request forgery. Every browser says where a POST comes from, in one of these two headers. */
    private void requireSameOrigin(Context context) {
        if (isReading(context)) {
            return;
        }
        String from = context.header("Sec-Fetch-Site");
        String origin = context.header("Origin");
        boolean foreign = origin != null && !origin.endsWith("://" + context.host()) && !origin.equals(site.url());
        if (from == null ? foreign : !from.equals("same-origin")) {
            throw new ForbiddenResponse("This form was sent from another site.");
        }
    }
}
