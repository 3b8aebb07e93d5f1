package org.pathmark.web.submission;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.TooManyRequestsResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.pathmark.db.Database;
import org.pathmark.db.Lane;
import org.pathmark.db.Submissions;
import org.pathmark.intake.Upload;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Ledger;
import org.pathmark.web.grade.Prospect;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;

/** Taking an upload, from a page or through the API. */
public record UploadRoutes(Database database, Offerings offerings, Submissions submissions, Finishes finishes) {
    /** A browser waits this long for a grading that starts at once, so that its next page can be the report. */
    private static final Duration MOMENT = Duration.ofMillis(500);

    private static final String UPLOADS = Offering.ROUTE + "/submissions";
    private static final int SMALL_BYTES = 256 << 10;
    private static final Semaphore MEMORY = new Semaphore((int) Uploads.MOST_REQUEST_BYTES, true);

    public void addTo(RoutesConfig routes) {
        routes.post(UPLOADS, this::fromPage, Access.MEMBER);
        routes.post("/api" + UPLOADS, context -> acknowledge(context, upload(context)), Access.MEMBER);
    }

    private void fromPage(Context context) throws IOException {
        boolean idle = !Lane.QUICK.hasWaiting(database.reads());
        long id = upload(context);
        if (idle) {
            finishes.await(id, MOMENT);
        }
        Pages.go(context, "/submissions/" + id);
    }

    /** An upload arrives when its last byte does. Staff may send theirs at any time. */
    private long upload(Context context) throws IOException {
        Membership member = Membership.of(context);
        Offering offering = offerings.require(context);
        database.requireRoomFor(
                Math.max(0, Math.min(context.req().getContentLengthLong(), Uploads.MOST_REQUEST_BYTES)));
        int bytes = Uploads.receive(context);
        Instant now = database.now();
        // Small uploads never wait for memory, and large ones take turns at it.
        int share = bytes < SMALL_BYTES ? 0 : bytes;
        if (share > 0) {
            MEMORY.acquireUninterruptibly(share);
        }
        try {
            return accept(member, offering, Uploads.of(context), now);
        } finally {
            MEMORY.release(share);
        }
    }

    private long accept(Membership member, Offering offering, Upload.InMemory upload, Instant now) {
        return submissions.accept(
                new Submissions.Arrival(
                        member.course(),
                        offering.id(),
                        member.viewer().id(),
                        member.isStaff() ? Submissions.Origin.TRIAL : Submissions.Origin.STUDENT,
                        upload.name(),
                        upload.content(),
                        now),
                sql -> {
                    Quota.require(sql, member, upload.content().length);
                    if (!member.isStaff()) {
                        Prospect prospect = Ledger.own(sql, member, now).prospect(offering.id(), now);
                        prospect.refusal().ifPresent(reason -> {
                            throw prospect.mark().closedOut()
                                    ? new ForbiddenResponse(reason)
                                    : new TooManyRequestsResponse(reason);
                        });
                    }
                });
    }

    private static void acknowledge(Context context, long id) {
        context.status(HttpStatus.CREATED)
                .header("Location", "/api/submissions/" + id)
                .json(Map.of("id", id));
    }
}
