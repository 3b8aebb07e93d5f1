package org.pathmark.web.lms;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Person;
import org.pathmark.course.submission.Enclosures;
import org.pathmark.course.submission.FileList;
import org.pathmark.db.Attachments;
import org.pathmark.db.Database;
import org.pathmark.db.DownloadedAttachments;
import org.pathmark.db.LmsDownloads;
import org.pathmark.db.Role;
import org.pathmark.db.Submissions;
import org.pathmark.intake.NamedFiles;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.intake.UploadContents;
import org.pathmark.web.page.Uploads;

/** Gathers one download's work, a student at a time: an upload, or named files where there is no code. */
final class DownloadedWork {
    private final Submissions submissions;
    private final Database database;
    private final Membership instructor;
    private final CourseAssignment courseAssignment;
    private final boolean timeGiven;
    private final List<LmsDownloads.File> uploads = new ArrayList<>();
    private final List<DownloadedAttachments.Stored> alone = new ArrayList<>();

    /** Takes whether the instructor gave a time for the files that are not marked as late. */
    DownloadedWork(
            Submissions submissions, Membership instructor, CourseAssignment courseAssignment, boolean timeGiven) {
        this.submissions = submissions;
        this.instructor = instructor;
        this.courseAssignment = courseAssignment;
        this.timeGiven = timeGiven;
        database = submissions.database();
    }

    /** Stores what one person sent, and returns a sentence on each thing that is left out. */
    List<String> add(Person person, Upload.InMemory upload, Submissions.Timing timing, Instant at)
            throws Rejection, IOException {
        if (!person.place().isActive(Role.STUDENT)) {
            throw new Rejection(person.identity() + " is dropped, or is staff.");
        }
        boolean retime = timeGiven || timing == Submissions.Timing.GIVEN;
        List<String> asked = courseAssignment.handMarking().files();
        try (UploadContents contents = UploadContents.of(upload, asked)) {
            NamedFiles named = asked.isEmpty() ? NamedFiles.NONE : NamedFiles.in(contents, asked);
            if (named.alone()) {
                Instant time = timing.timeOf(at, courseAssignment.rules().dueOrClose());
                for (Attachments.File file : Enclosures.all(named)) {
                    alone.add(DownloadedAttachments.store(database, person.id(), file, time, retime));
                }
                return named.reasons();
            }
            Submissions.Arrival arrival = new Submissions.Arrival(
                    instructor.course(),
                    courseAssignment.id(),
                    person.id(),
                    Submissions.Origin.DOWNLOAD,
                    Uploads.shortName(upload.name()),
                    ByteSource.wrap(upload.content()),
                    at,
                    Enclosures.besideCode(named, () -> filesOf(person)));
            Optional<LmsDownloads.File> file = new LmsDownloads(submissions)
                    .bringIn(arrival, timing, retime, instructor.viewer().id());
            file.ifPresent(uploads::add);
            return file.isPresent()
                    ? List.copyOf(arrival.enclosed().notes().values())
                    : List.of(person.identity() + " has sent the same file here.");
        }
    }

    private FileList filesOf(Person person) {
        return FileList.of(
                database.reads(),
                GradeInputs.of(database.reads(), instructor, person.id())
                        .transcript(person.id())
                        .on(courseAssignment.id()));
    }

    /** Records the download, and returns its id. */
    long stage(List<String> leftOut) {
        return database.editAndGet(
                instructor.course(),
                instructor.viewer().id(),
                edit -> LmsDownloads.stage(edit, courseAssignment.id(), uploads, alone, leftOut));
    }
}
