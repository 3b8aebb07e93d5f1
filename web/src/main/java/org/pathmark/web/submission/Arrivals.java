package org.pathmark.web.submission;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.Submissions;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.SentFile;
import org.pathmark.web.page.Uploads;

/** Reads a form that hands work in. */
final class Arrivals {
    private Arrivals() {}

    /** Work arrives when its last byte does. */
    static Submissions.Arrival receive(Context context, Database database, CourseAssignment courseAssignment)
            throws IOException {
        Membership member = Caller.membership(context);
        database.requireRoomFor(Math.clamp(context.req().getContentLengthLong(), 0, Uploads.MOST_REQUEST_BYTES));
        Uploads.receive(context);
        Instant now = database.now();
        SentFile file = Uploads.one(context);
        return new Submissions.Arrival(
                member.course(),
                courseAssignment.id(),
                member.viewer().id(),
                member.isStaff() ? Submissions.Origin.TRIAL : Submissions.Origin.STUDENT,
                file.name(),
                file.content(),
                now);
    }

    /** Returns what the form said that sending it would cost, or nothing. */
    static String shownCost(Context context) {
        return requireNonNullElse(context.formParam("cost"), "");
    }
}
