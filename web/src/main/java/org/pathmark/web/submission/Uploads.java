package org.pathmark.web.submission;

import com.google.common.base.CharMatcher;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;

/** Takes the multipart field {@code file} from a request. Several files become one archive. */
public final class Uploads {
    /** The largest upload, and room for the form around it. */
    public static final long MOST_REQUEST_BYTES = Upload.MOST_BYTES + (1L << 20);

    private static final int LONGEST_NAME = 200;
    private static final String LIMIT = "The upload is over the limit of " + (Upload.MOST_BYTES >> 20)
            + " MiB. Leave out data files, videos and large libraries.";

    private Uploads() {}

    /** Returns the files in one field of a form. Two of the same name are told apart by a folder. */
    public static List<Entry> files(Context context, String field) throws IOException {
        List<Entry> files = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (UploadedFile file : parts(context, field)) {
            String name = name(file);
            try (InputStream in = file.content()) {
                files.add(new Entry(names.add(name) ? name : files.size() + "/" + name, in.readAllBytes()));
            }
        }
        return files;
    }

    public static Upload.InMemory of(Context context) throws IOException {
        List<Entry> files = files(context, "file");
        if (files.isEmpty()) {
            throw new BadRequestResponse("No file was sent. Choose one, in the multipart field \"file\".");
        }
        Upload.InMemory upload = files.size() == 1
                ? new Upload.InMemory(files.get(0).path(), files.get(0).content())
                : Upload.zipOf(files.size() + " files.zip", files);
        if (upload.content().length > Upload.MOST_BYTES) {
            throw new HttpResponseException(HttpStatus.CONTENT_TOO_LARGE.getCode(), LIMIT);
        }
        return upload;
    }

    private static List<UploadedFile> parts(Context context, String field) {
        if (context.req().getContentLengthLong() > MOST_REQUEST_BYTES) {
            throw new HttpResponseException(HttpStatus.CONTENT_TOO_LARGE.getCode(), LIMIT);
        }
        try {
            return context.uploadedFiles(field).stream()
                    .filter(file -> file.size() > 0 || !file.filename().isEmpty())
                    .toList();
        } catch (Exception e) {
            // Jetty reports a request that is too large, or cut off, with several kinds of exception.
            throw new BadRequestResponse("The upload was cut off, has too many files, or is over the limit of "
                    + (Upload.MOST_BYTES >> 20) + " MiB.");
        }
    }

    /** Keeps the end of a long name, which says what kind of file it is. */
    private static String name(UploadedFile file) {
        String path = CharMatcher.javaIsoControl().removeFrom(file.filename());
        String name = path.substring(
                Math.max(path.length() - LONGEST_NAME, CharMatcher.anyOf("/\\").lastIndexIn(path) + 1));
        return name.isEmpty() ? "upload" : name;
    }
}
