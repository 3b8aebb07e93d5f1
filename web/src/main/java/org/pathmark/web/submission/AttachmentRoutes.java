package org.pathmark.web.submission;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.ATTACHMENT;

import com.google.common.base.Ascii;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.Attachment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.ScoredFile;
import org.pathmark.course.grade.Transcript;
import org.pathmark.course.grade.UploadPreview;
import org.pathmark.course.people.Membership;
import org.pathmark.course.submission.Enclosures;
import org.pathmark.course.submission.FileList;
import org.pathmark.db.Attachments;
import org.pathmark.db.Database;
import org.pathmark.db.StoredFiles;
import org.pathmark.db.Submissions;
import org.pathmark.db.generated.tables.records.AttachmentRecord;
import org.pathmark.intake.NamedFiles;
import org.pathmark.intake.UploadContents;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.FileResponses;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** The files that an assignment asks for: sending them with no code, listing them and downloading them. */
public record AttachmentRoutes(Database database, CourseAssignments courseAssignments) {
    private static final String FILES = Requested.ASSIGNMENT + "/files";

    /** A page's notice travels in a cookie. */
    private static final int LONGEST_NOTICE = 600;

    /**
     * A file that is asked for, and the caller's copy that counts.
     *
     * @param sentAs null if it is missing, as are the rest
     * @param page where it can be downloaded
     */
    public record FileEntry(
            String name,
            @Nullable String sentAs,
            @Nullable Integer daysLate,
            @Nullable String page) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/api" + FILES, this::list, Access.MEMBER);
        routes.get(FILES + "/{attachment}", this::download, Access.MEMBER);
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.post(root + FILES, this::receive, Access.MEMBER);
        }
    }

    private void list(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        context.json(FileList.of(database.reads(), own(context, courseAssignment)).entries().stream()
                .map(entry -> entry.counting() == null
                        ? new FileEntry(entry.name(), null, null, null)
                        : new FileEntry(
                                entry.name(),
                                entry.counting().sentAs(),
                                entry.counting().lateness().daysLate(),
                                courseAssignment.path() + "/files/"
                                        + entry.counting().attachment().id()))
                .toList());
    }

    private Grade own(Context context, CourseAssignment courseAssignment) {
        return GradeInputs.own(database.reads(), Caller.membership(context), database.now())
                .on(courseAssignment.id());
    }

    /** To a student, only the files of their own grade exist. */
    private void download(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        long id = Form.id(context, "attachment");
        AttachmentRecord row = database.reads()
                .fetchOptional(
                        ATTACHMENT,
                        ATTACHMENT.ID.eq(id),
                        ATTACHMENT.COURSE_ID.eq(courseAssignment.course()),
                        ATTACHMENT.ASSIGNMENT_ID.eq(courseAssignment.id()))
                .filter(_ -> Caller.membership(context).isStaff()
                        || own(context, courseAssignment).copies().stream()
                                .anyMatch(copy -> copy.attachment().id() == id))
                .orElseThrow(() -> new NotFoundResponse("You have no such file."));
        FileResponses.send(
                Pages.attach(context, row.getName(), "application/octet-stream"),
                StoredFiles.source(database.reads(), row.getContentHash()));
    }

    private void receive(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        List<String> asked = courseAssignment.handMarking().files();
        if (asked.isEmpty()) {
            throw new BadRequestResponse("This assignment asks for no file beside the code.");
        }
        Submissions.Arrival arrival = Arrivals.receive(context, database, courseAssignment);
        String name = requireNonNullElse(context.formParam("name"), "").strip();
        List<String> meant = asked.stream()
                .filter(each -> name.isEmpty() || each.equalsIgnoreCase(name))
                .toList();
        String wanted = " This assignment asks for " + String.join(", ", asked) + ".";
        if (meant.isEmpty()) {
            throw new BadRequestResponse("No file is called " + Form.line(name) + "." + wanted);
        }
        try (UploadContents contents = UploadContents.of(arrival.fileName(), arrival.content(), asked)) {
            NamedFiles named = Arrivals.search(arrival, contents, meant);
            if (named.found().isEmpty() && named.problems().isEmpty()) {
                throw new BadRequestResponse("Nothing was saved, since nothing in " + arrival.fileName()
                        + " could be a named file." + wanted);
            }
            add(context, courseAssignment, arrival, named);
        }
    }

    /** Stores named files with no upload, and answers with what the student has now. */
    void add(Context context, CourseAssignment courseAssignment, Submissions.Arrival arrival, NamedFiles named) {
        Membership member = Caller.membership(context);
        if (named.found().isEmpty()) {
            throw new BadRequestResponse("Nothing was saved. " + String.join(" ", named.reasons()));
        } else if (member.isStaff()) {
            throw new BadRequestResponse("Only students hand in named files. To try one, send it with a solution.");
        }
        List<Attachments.File> files = Enclosures.all(named);
        String shownCost = Arrivals.shownCost(context);
        List<Attachments.File> fresh =
                new Attachments(database).add(arrival, sql -> admit(sql, member, arrival, files, shownCost));
        String done = fresh.isEmpty()
                ? "Nothing has changed: the same is here already."
                : "Saved. No attempt was used, and no code was graded.";
        Grade grade = own(context, courseAssignment);
        FileList now = new FileList(FileList.of(database.reads(), grade).entries(), List.of());
        if (ServerAddress.isApi(context)) {
            // The kit of 0.1 prints the report that this names, which lists the files.
            grade.latest()
                    .ifPresent(latest -> context.header(
                            "Location", "/api/submissions/" + latest.upload().id()));
        }
        String notice = Stream.of(Stream.of(done), named.reasons().stream(), now.lines())
                .flatMap(lines -> lines)
                .collect(joining(" "));
        Pages.go(
                context,
                courseAssignment.path(),
                ServerAddress.isApi(context) ? notice : Ascii.truncate(notice, LONGEST_NOTICE, "…"));
    }

    private static List<Attachments.File> admit(
            DSLContext sql,
            Membership member,
            Submissions.Arrival arrival,
            List<Attachments.File> files,
            String shownCost) {
        Transcript own = GradeInputs.own(sql, member, arrival.at());
        UploadPreview preview = own.uploadPreview(arrival.assignment(), arrival.at());
        if (preview.scored().lateness().closedOut()) {
            throw new ForbiddenResponse(preview.refusal().orElseThrow());
        }
        Grade grade = own.on(arrival.assignment());
        List<Attachments.File> fresh =
                files.stream().filter(file -> !hasAlready(grade, file)).toList();
        if (!fresh.isEmpty()) {
            if (preview.costsMoreThan(shownCost)) {
                throw new ConflictResponse("Nothing was saved, since this costs more than its form said. A file is now "
                        + Words.count(preview.scored().lateness().daysLate(), "day") + " late, "
                        + FileList.cost(preview.scored().lateness())
                        + ". If you accept that, reload the page and send it again.");
            }
            Quota.requireRoom(
                    sql,
                    member,
                    fresh.stream().mapToLong(Attachments.File::size).sum());
        }
        return fresh;
    }

    /** A copy in an upload that may yet be withdrawn could go with it. */
    private static boolean hasAlready(Grade grade, Attachments.File file) {
        return grade.file(file.name())
                .map(ScoredFile::attachment)
                .filter(copy -> copy.hash().equals(file.hash()) && !isUndecided(grade, copy))
                .isPresent();
    }

    private static boolean isUndecided(Grade grade, Attachment copy) {
        Long upload = copy.submission();
        return upload != null
                && grade.scoredUpload(upload)
                        .filter(scored -> scored.upload().isUndecided())
                        .isPresent();
    }
}
