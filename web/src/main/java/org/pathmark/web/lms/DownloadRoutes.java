package org.pathmark.web.lms;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.pathmark.db.Database;
import org.pathmark.db.Submissions;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.lms.Delivery;
import org.pathmark.lms.Download;
import org.pathmark.lms.Register;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Deadline;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.roster.People;
import org.pathmark.web.roster.Person;

/** Takes in a whole Canvas or Moodle download, as uploads by the students whom it can be matched to. */
public record DownloadRoutes(Pages pages, Database database, Offerings offerings, Submissions submissions) {
    /** What became of a download. {@code repeats} were there already. */
    public record Outcome(Offering offering, int queued, int repeats, List<String> unmatched) {}

    public void addTo(RoutesConfig routes) {
        routes.post(Offering.ROUTE + "/lms/download", this::takeIn, Access.INSTRUCTOR);
    }

    /** A download does not say when each file was sent, so by default it counts as sent at the last moment on time. */
    static Instant onTime(Membership member, Offering offering, Instant now) {
        return Comparators.min(
                now,
                requireNonNullElse(
                        Deadline.of(offering.rules(), List.of(), member.zone()).due(), now));
    }

    static Instant late(Membership member, Offering offering, Instant now) {
        return Comparators.min(now, onTime(member, offering, now).plus(Duration.ofMinutes(1)));
    }

    private void takeIn(Context context) throws IOException, Rejection {
        Offering offering = offerings.require(context);
        Path zip = Files.createTempFile("pathmark-download", ".zip");
        try {
            Uploads.saveLarge(context, zip);
            try (Download download = Download.open(zip)) {
                pages.render(
                        context, "lms/outcome", offering.title() + ": download", takeIn(context, offering, download));
            }
        } finally {
            Files.delete(zip);
        }
    }

    private Outcome takeIn(Context context, Offering offering, Download download) throws IOException {
        Membership member = Membership.of(context);
        Instant now = database.now();
        Form form = new Form(context);
        Instant onTime = requireNonNullElse(
                form.time("onTime", "The time of sending", member.zone()), onTime(member, offering, now));
        Instant late = requireNonNullElse(
                form.time("late", "The time of late sending", member.zone()), late(member, offering, now));
        if (onTime.isAfter(now) || late.isAfter(now)) {
            throw new BadRequestResponse("A time of sending cannot be in the future.");
        }
        Delivery<Person> delivery = Delivery.of(
                download,
                new Register<>(new People(database.reads(), member.course()).students(), Person::identity),
                Uploads.classList(context, "key"));
        List<String> unmatched = new ArrayList<>(delivery.unmatched());
        int queued = 0;
        int repeats = 0;
        for (Map.Entry<Person, Download.Parcel> parcel : delivery.parcels().entrySet()) {
            try {
                Upload.InMemory upload = parcel.getValue().upload();
                Submissions.Arrival arrival = new Submissions.Arrival(
                        member.course(),
                        offering.id(),
                        parcel.getKey().id(),
                        Uploads.shortName(upload.name()),
                        upload.content(),
                        parcel.getValue().isLate() ? late : onTime);
                if (submissions.bringIn(arrival, member.viewer().id())) {
                    queued++;
                } else {
                    repeats++;
                }
            } catch (Rejection unread) {
                unmatched.add(parcel.getValue().label() + ": " + unread.reason());
            }
        }
        return new Outcome(offering, queued, repeats, unmatched);
    }
}
