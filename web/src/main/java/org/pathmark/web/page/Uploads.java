package org.pathmark.web.page;

import com.google.common.base.CharMatcher;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.pathmark.db.Outage;
import org.pathmark.formats.TextFile;
import org.pathmark.intake.Upload;
import org.pathmark.lms.ClassList;
import org.pathmark.wire.Entry;

/** Takes files from a request, within limits. */
public final class Uploads {
    /** The largest upload, and room for the form around it. */
    public static final long MOST_REQUEST_BYTES = Upload.MOST_BYTES + (1L << 20);

    private static final long MOST_LARGE_BYTES = 2L << 30;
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

    /** Waits for the whole of an upload, which goes to disk if it is large, and returns its size. */
    public static int receive(Context context) {
        return (int)
                parts(context, "file").stream().mapToLong(UploadedFile::size).sum();
    }

    public static Upload.InMemory of(Context context) throws IOException {
        List<Entry> files = files(context, "file");
        if (files.isEmpty()) {
            throw new BadRequestResponse("No file was sent. Choose one, in the multipart field \"file\".");
        }
        Upload.InMemory upload = Upload.of(files);
        if (upload.content().length > Upload.MOST_BYTES) {
            throw new HttpResponseException(HttpStatus.CONTENT_TOO_LARGE.getCode(), LIMIT);
        }
        return upload;
    }

    /** Returns the table in a field, if one was chosen. */
    public static Optional<ClassList> classList(Context context, String field) throws IOException {
        List<UploadedFile> chosen =
                context.uploadedFiles(field).stream().filter(Uploads::isChosen).toList();
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = chosen.get(0).content()) {
            return Optional.of(
                    ClassList.read(TextFile.of(name(chosen.get(0)), in.readNBytes(TextFile.MOST_BYTES + 1))));
        }
    }

    public static ClassList requireClassList(Context context) throws IOException {
        parts(context, "file");
        return classList(context, "file").orElseThrow(() -> new BadRequestResponse("Choose a file."));
    }

    /** Saves the field {@code file} of a form that may be far larger than any other. */
    public static void saveLarge(Context context, Path target) throws IOException {
        String limit = "over the limit of " + (MOST_LARGE_BYTES >> 30) + " GiB.";
        if (context.req().getContentLengthLong() > MOST_LARGE_BYTES) {
            throw new HttpResponseException(HttpStatus.CONTENT_TOO_LARGE.getCode(), "The file is " + limit);
        }
        context.req()
                .setAttribute(
                        ServletContextRequest.MULTIPART_CONFIG_ELEMENT,
                        new MultipartConfigElement(
                                System.getProperty("java.io.tmpdir"), -1, MOST_LARGE_BYTES, 1 << 20));
        Part part;
        try {
            part = context.req().getPart("file");
        } catch (IOException | ServletException | RuntimeException e) {
            throw new BadRequestResponse("The file is missing, was cut off, or is " + limit);
        }
        if (part == null) {
            throw new BadRequestResponse("Choose a file.");
        }
        try (InputStream in = part.getInputStream()) {
            Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static boolean isChosen(UploadedFile file) {
        return file.size() > 0 || !file.filename().isEmpty();
    }

    private static List<UploadedFile> parts(Context context, String field) {
        if (context.req().getContentLengthLong() > MOST_REQUEST_BYTES) {
            throw new HttpResponseException(HttpStatus.CONTENT_TOO_LARGE.getCode(), LIMIT);
        }
        try {
            return context.uploadedFiles(field).stream()
                    .filter(Uploads::isChosen)
                    .toList();
        } catch (Exception e) {
            Optional<Outage> outage = Outage.behind(e);
            if (outage.isPresent()) {
                throw Pages.refusal(outage.get());
            }
            // Jetty reports a request that is too large, or cut off, with several kinds of exception.
            throw new BadRequestResponse("The upload was cut off, has too many files, or is over the limit of "
                    + (Upload.MOST_BYTES >> 20) + " MiB.");
        }
    }

    private static String name(UploadedFile file) {
        return shortName(file.filename());
    }

    /** Drops a file's folders, and keeps the end of a long name, which says what kind of file it is. */
    public static String shortName(String given) {
        String path = CharMatcher.javaIsoControl().removeFrom(given);
        String name = path.substring(
                Math.max(path.length() - LONGEST_NAME, CharMatcher.anyOf("/\\").lastIndexIn(path) + 1));
        return name.isEmpty() ? "upload" : name;
    }
}
