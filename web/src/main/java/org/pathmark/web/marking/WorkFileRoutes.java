package org.pathmark.web.marking;

import static java.util.Comparator.comparing;

import com.google.common.io.ByteSource;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.Attachment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.submission.StoredFile;
import org.pathmark.course.submission.StoredReports;
import org.pathmark.db.Database;
import org.pathmark.db.StoredFiles;
import org.pathmark.intake.Documents;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.TemporaryFile;
import org.pathmark.intake.UploadContents;
import org.pathmark.intake.UploadContents.Listed;
import org.pathmark.report.Report;
import org.pathmark.submit.FileNames;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.FileResponses;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RequestMemory;
import org.pathmark.web.review.SourceListing;

/**
 * The files on a marking page. Each is sent as bytes that a browser will only save, whatever its name or content. The
 * page's script draws them on a canvas or shows them as text, so nothing in one is ever run.
 */
public record WorkFileRoutes(Pages pages, Database database, CourseAssignments courseAssignments) {
    private static final int MOST_DOCUMENTS = 30;

    /**
     * What an upload holds, and how it did.
     *
     * @param documents their addresses and names
     * @param sources their names and lines
     * @param note what is left out, or empty
     */
    public record UploadView(
            Map<String, String> documents,
            Map<String, List<String>> sources,
            String note,
            Map<String, Report> methods) {}

    public void addTo(RoutesConfig routes) {
        routes.get(RequestedPart.WORK + "/files/{attachment}", this::attachment, Access.STAFF);
        routes.get(RequestedPart.WORK + "/uploads/{upload}", this::upload, Access.STAFF);
        routes.get(RequestedPart.WORK + "/uploads/{upload}/{file}", this::document, Access.STAFF);
    }

    private void attachment(Context context) throws IOException {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        long id = Form.id(context, "attachment");
        Attachment file = grade(context, asked).work().written().attachments().stream()
                .filter(copy -> copy.id() == id)
                .findFirst()
                .orElseThrow(WorkFileRoutes::noSuchFile);
        FileResponses.send(inert(context, file.name()), StoredFiles.source(database.reads(), file.hash()));
    }

    private void upload(Context context) throws IOException {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        Grade grade = grade(context, asked);
        SubmissionSummary upload = upload(context, grade);
        StoredFile file = StoredFile.of(database.reads(), upload.id());
        RequestMemory.hold(context, SourceListing.weight(file.size()));
        boolean anonymous = asked.pseudonyms().inUse();
        List<Listed> found = documents(file, grade.part(asked.rubric()), upload);
        Map<String, String> documents = new LinkedHashMap<>();
        found.stream()
                .limit(MOST_DOCUMENTS)
                .forEach(each -> documents.put(context.path() + "/" + each.number(), name(each, anonymous)));
        SourceListing listing = SourceListing.of(file.read());
        Map<String, List<String>> sources = new LinkedHashMap<>();
        listing.files()
                .forEach((path, lines) -> sources.put(anonymous ? "Source " + (sources.size() + 1) : path, lines));
        // The listing's own note names files.
        String note = anonymous && !listing.note().isEmpty() ? "Some source is missing or unreadable." : listing.note();
        pages.fragment(
                context,
                "marking/upload",
                new UploadView(
                        documents,
                        sources,
                        found.size() > MOST_DOCUMENTS
                                ? note + " Only the first " + MOST_DOCUMENTS + " documents are listed."
                                : note,
                        StoredReports.whole(database.reads(), upload.run())
                                .map(Report::byMethod)
                                .orElse(Map.of())));
    }

    /** Returns the documents beside the code, PDFs first, but for those that the page has as named files. */
    private static List<Listed> documents(StoredFile file, MarkedPart part, SubmissionSummary upload)
            throws IOException {
        List<Listed> found = new ArrayList<>();
        try (UploadContents contents = UploadContents.of(file.name(), file.content(), List.of())) {
            var _ = contents.list(each -> {
                if (Documents.isAuthors(each.path())
                        && part.files().stream().noneMatch(named -> isCopy(named.attachment(), upload, each))) {
                    found.add(each);
                }
            });
        } catch (Rejection unreadable) {
            // The listing of its sources gives the reason.
            found.clear();
        }
        found.sort(comparing(each -> !FileNames.extension(each.path()).equals("pdf")));
        return found;
    }

    private static boolean isCopy(Attachment named, SubmissionSummary upload, Listed file) {
        return Objects.equals(named.submission(), upload.id())
                && named.size() == file.size()
                && FileNames.spellingsOf(named.name()).test(file.path());
    }

    private void document(Context context) throws IOException, Rejection {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        StoredFile file = StoredFile.of(
                database.reads(), upload(context, grade(context, asked)).id());
        long number = Form.id(context, "file");
        RequestMemory.hold(context, file.size());
        try (UploadContents contents = UploadContents.of(file.name(), file.content(), List.of())) {
            List<Listed> wanted = new ArrayList<>();
            var _ = contents.list(each -> {
                if (each.number() == number && Documents.isAuthors(each.path())) {
                    wanted.add(each);
                }
            });
            Map.Entry<Listed, ByteSource> unpacked =
                    contents.unpack(wanted).entrySet().stream().findFirst().orElseThrow(WorkFileRoutes::noSuchFile);
            FileResponses.sendOnce(
                    inert(context, name(unpacked.getKey(), asked.pseudonyms().inUse())),
                    TemporaryFile.of(out -> unpacked.getValue().copyTo(out)));
        }
    }

    /** Students name their files and folders after themselves. */
    private static String name(Listed file, boolean anonymous) {
        return anonymous ? "file-" + (file.number() + 1) + "." + FileNames.extension(file.path()) : file.path();
    }

    private Grade grade(Context context, RequestedPart asked) {
        return asked.grade(database.reads(), asked.student(context, database.reads()));
    }

    private static SubmissionSummary upload(Context context, Grade grade) {
        return grade.scoredUpload(Form.id(context, "upload"))
                .orElseThrow(WorkFileRoutes::noSuchFile)
                .upload();
    }

    private static NotFoundResponse noSuchFile() {
        return new NotFoundResponse("This work has no such file, or it is damaged.");
    }

    private static Context inert(Context context, String name) {
        return Pages.attach(context, context.pathParam("person") + "-" + name, "application/octet-stream")
                .header("Content-Security-Policy", "default-src 'none'; sandbox");
    }
}
