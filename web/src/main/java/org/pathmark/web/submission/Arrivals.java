package org.pathmark.web.submission;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.pathmark.course.MemoryBudget;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.Submissions;
import org.pathmark.intake.NamedFiles;
import org.pathmark.intake.UploadContents;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.SentFile;
import org.pathmark.web.page.Uploads;

/** Reads a form that hands work in. */
final class Arrivals {
    /** An archive's list of entries takes up to this many times the archive's own size in memory. */
    private static final int LISTING_GROWTH = 10;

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

    /** Finds the named files in what has arrived. It waits for memory, since a refusal could cost a deadline. */
    static NamedFiles search(Submissions.Arrival arrival, UploadContents contents, List<String> asked)
            throws IOException {
        try (var _ = MemoryBudget.await(Math.min(
                UploadContents.LISTING_BYTES, LISTING_GROWTH * arrival.content().size()))) {
            return NamedFiles.in(contents, asked);
        }
    }

    /** Returns what the form said that sending it would cost, or nothing. */
    static String shownCost(Context context) {
        return requireNonNullElse(context.formParam("cost"), "");
    }
}
