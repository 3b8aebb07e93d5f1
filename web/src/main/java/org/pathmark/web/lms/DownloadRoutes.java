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
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Database;
import org.pathmark.db.Role;
import org.pathmark.db.Submissions;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.Delivery;
import org.pathmark.lms.Download;
import org.pathmark.lms.Register;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Deadline;
import org.pathmark.web.grade.Ledger;
import org.pathmark.web.grade.Ledgers;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.roster.People;
import org.pathmark.web.roster.Person;

/** Takes in a whole Canvas or Moodle download, as uploads by the students whom it can be matched to. */
public record DownloadRoutes(
        Pages pages, Database database, Offerings offerings, Submissions submissions, Ledgers ledgers) {
    /** What became of a download. {@code repeats} were there already. */
    public record Outcome(Offering offering, int queued, int repeats, List<String> leftOut) {}

    public void addTo(RoutesConfig routes) {
        routes.post(Offering.ROUTE + "/lms/download", this::takeIn, Access.INSTRUCTOR);
    }

    /** Everyone is matched, so that a dropped student's files cannot go to a namesake. */
    private void takeIn(Context context) throws IOException, Rejection {
        Offering offering = offerings.require(context);
        Path zip = Files.createTempFile("pathmark-download", ".zip");
        try {
            Uploads.saveLarge(context, zip);
            Register<Person> people =
                    new Register<>(new People(database.reads(), offering.course()).all(), Person::identity);
            Optional<ClassList> key = Uploads.classList(context, "key");
            try (Download download =
                    Download.open(zip, key.isPresent() ? key.get().register()::hasCanvasId : people::hasCanvasId)) {
                pages.render(
                        context,
                        "lms/outcome",
                        offering.title() + ": download",
                        store(context, offering, Delivery.of(download, people, key)));
            }
        } finally {
            Files.delete(zip);
        }
    }

    private Outcome store(Context context, Offering offering, Delivery<Person> delivery) {
        Membership member = Membership.of(context);
        Instant onTime = pastTime(context, "onTime");
        Instant late = pastTime(context, "late");
        Ledger ledger = ledgers.ofClass(database.reads(), member);
        List<String> leftOut = new ArrayList<>(delivery.unmatched());
        List<Boolean> added = new ArrayList<>();
        delivery.parcels().forEach((person, parcel) -> {
            Deadline deadline =
                    ledger.transcript(person.id()).on(offering.id()).work().deadline();
            Instant chosen = parcel.isLate() ? late : onTime;
            Instant at = requireNonNullElse(chosen, assumed(deadline, parcel.isLate()));
            try {
                if (!person.place().isActive(Role.STUDENT)) {
                    throw new Rejection(person.identity() + " is dropped, or is staff.");
                } else if (deadline.isClosedAt(at)) {
                    throw new Rejection(
                            "it would count as sent after closing. To take it, allow late work or choose another time, and send the download again.");
                }
                Upload.InMemory upload = parcel.upload();
                added.add(submissions.bringIn(
                        new Submissions.Arrival(
                                member.course(),
                                offering.id(),
                                person.id(),
                                Submissions.Origin.DOWNLOAD,
                                Uploads.shortName(upload.name()),
                                upload.content(),
                                at),
                        member.viewer().id(),
                        chosen != null));
            } catch (Rejection refused) {
                leftOut.add(parcel.label() + ": " + refused.reason());
            }
        });
        return new Outcome(offering, Collections.frequency(added, true), Collections.frequency(added, false), leftOut);
    }

    /** A download does not say when a file was sent. It is taken as sent when it was due, or just after if it is late. */
    private Instant assumed(Deadline deadline, boolean late) {
        Instant now = database.now();
        return Comparators.min(now, requireNonNullElse(deadline.due(), now).plus(Duration.ofMinutes(late ? 1 : 0)));
    }

    private @Nullable Instant pastTime(Context context, String field) {
        Instant time = new Form(context)
                .time(field, "The time of sending", Membership.of(context).zone());
        if (time != null && time.isAfter(database.now())) {
            throw new BadRequestResponse("A time of sending cannot be in the future.");
        }
        return time;
    }
}
