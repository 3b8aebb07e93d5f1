package org.pathmark.course.people;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.Role;

/** Proof that the caller belongs to a course. Lookups in a course demand one. */
public record Membership(Viewer viewer, String course, Courses.Settings settings, Role role, boolean archived) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm z", Locale.ENGLISH);

    public String title() {
        return settings.title();
    }

    public ZoneId zone() {
        return settings.zone();
    }

    public String path() {
        return "/courses/" + course;
    }

    /** Writes a time as the course's clocks show it. */
    public String time(@Nullable Instant instant) {
        return instant == null ? "" : TIME.format(instant.atZone(zone()));
    }

    /** Writes a time as the value of a form's field. */
    public String field(@Nullable Instant instant) {
        return instant == null
                ? ""
                : LocalDateTime.ofInstant(instant, zone())
                        .truncatedTo(ChronoUnit.MINUTES)
                        .toString();
    }

    public boolean isStaff() {
        return role.isStaff();
    }

    public boolean isInstructor() {
        return role == Role.INSTRUCTOR;
    }

    public Membership requireStaff() {
        if (!isStaff()) {
            throw new RefusedException(Reason.FORBIDDEN, "Only the course's staff can do this.");
        }
        return this;
    }

    /** Refuses a student's change to an archived course. Staff can still correct it. */
    public void requireOpen() {
        if (archived && !isStaff()) {
            throw new RefusedException(
                    Reason.FORBIDDEN, "This course is archived. You can read your work, but send and change nothing.");
        }
    }

    /** Changes the course in this member's name. */
    public void edit(Database database, Consumer<Edit> change) {
        database.edit(course, viewer.id(), change);
    }
}
