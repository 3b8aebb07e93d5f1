package org.pathmark.web.review;

import com.google.common.io.ByteSource;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pathmark.course.submission.StoredFile;
import org.pathmark.db.Database;
import org.pathmark.intake.Documents;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.TemporaryFile;
import org.pathmark.intake.UploadContents;
import org.pathmark.intake.UploadContents.Listed;
import org.pathmark.submit.FileNames;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.FileResponses;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RequestMemory;
import org.pathmark.web.page.Requested;

/** The write-ups, texts and pictures beside an upload's code, whether or not the assignment asks for them. */
public record DocumentRoutes(Database database) {
    /** A page shows this many, and then says that there are more. */
    public static final int MOST_SHOWN = 100;

    public void addTo(RoutesConfig routes) {
        routes.get(Requested.SUBMISSION + "/documents/{document}", this::download, Access.MEMBER);
    }

    /** Returns an upload's documents, up to one more than a page shows. */
    static List<Listed> list(StoredFile upload) throws IOException {
        try (UploadContents contents = open(upload)) {
            return list(contents);
        } catch (Rejection unreadable) {
            // The listing of sources gives the reason.
            return List.of();
        }
    }

    private static UploadContents open(StoredFile upload) throws IOException {
        return UploadContents.of(upload.name(), upload.content(), List.of());
    }

    private static List<Listed> list(UploadContents contents) throws Rejection, IOException {
        List<Listed> documents = new ArrayList<>();
        var _ = contents.list(file -> {
            if (documents.size() <= MOST_SHOWN && Documents.isAuthors(file.path())) {
                documents.add(file);
            }
        });
        return documents;
    }

    private void download(Context context) throws IOException, Rejection {
        long upload = Requested.attempt(context, database).id();
        long number = Form.id(context, "document");
        RequestMemory.hold(context, UploadContents.LISTING_BYTES);
        try (UploadContents contents = open(StoredFile.of(database.reads(), upload))) {
            Listed file = list(contents).stream()
                    .filter(listed -> listed.number() == number)
                    .findFirst()
                    .orElseThrow(() -> new NotFoundResponse("This upload has no such file."));
            ByteSource content = contents.unpack(List.of(file)).get(file);
            if (content == null) {
                throw new Rejection("This file is damaged in its archive.");
            }
            FileResponses.sendOnce(
                    Pages.attach(context, FileNames.base(file.path()), "application/octet-stream"),
                    TemporaryFile.of(content::copyTo));
        }
    }
}
