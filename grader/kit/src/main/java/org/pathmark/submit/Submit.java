package org.pathmark.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Packs a solution, uploads it, and prints its report as it arrives. */
public record Submit(Map<String, String> environment, PrintWriter out, PrintWriter err) {
    /** The file in which a kit from a server has its assignment's address. */
    public static final String ADDRESS_FILE = "pathmark-address.txt";

    private static final Pattern ADDRESS = Pattern.compile(
            "(https://[\\w.:-]+|http://(?:localhost|127\\.0\\.0\\.1)(?::\\d+)?)(/courses/[\\w-]+/assignments/[\\w-]+)([/?#].*)?");
    private static final int MOST_NAMED = 5;
    private static final Duration PAUSE = Duration.ofMillis(300);

    /** Takes the file or folder to send, and then the assignment's address. Both may be left out. */
    public static void main(String[] arguments) throws InterruptedException {
        boolean addressFirst = arguments.length == 1 && arguments[0].startsWith("http");
        System.exit(new Submit(
                        System.getenv(),
                        new PrintWriter(System.out, true, UTF_8),
                        new PrintWriter(System.err, true, UTF_8))
                .run(
                        Path.of(arguments.length == 0 || addressFirst ? "." : arguments[0]),
                        addressFirst ? arguments[0] : arguments.length > 1 ? arguments[1] : null));
    }

    /** Returns the exit code: 0 if it was graded or saved, 1 if it was refused or rejected, 2 for wrong usage, and 3 for a fault. */
    public int run(Path solution, @Nullable String address) throws InterruptedException {
        try {
            if (!Files.exists(solution)) {
                throw new IllegalArgumentException("There is no file or folder " + solution);
            }
            Matcher parts = ADDRESS.matcher(address == null ? kitAddress(solution) : address);
            if (!parts.matches()) {
                throw new IllegalArgumentException(
                        "Give the address of the assignment's page, such as https://pathmark.example.edu/courses/ai/assignments/maze.");
            }
            Remote remote = new Remote(URI.create(parts.group(1)), token(parts.group(1)));
            List<String> asked = asked(remote, parts.group(2));
            SolutionArchive parcel = SolutionArchive.of(solution, asked);
            List<String> absent = asked.stream()
                    .filter(name -> parcel.files().stream().noneMatch(FileNames.spellingsOf(name)))
                    .toList();
            if (Files.isDirectory(solution) && !absent.isEmpty()) {
                out.println("Not in this folder: " + String.join(", ", absent)
                        + ". To send a file by itself, give its path to this command.");
            }
            return send(remote, parcel, parts.group(1), parts.group(2));
        } catch (IllegalArgumentException usage) {
            err.println(usage.getMessage());
            return 2;
        } catch (IOException failure) {
            err.println(failure instanceof FileSystemException ? failure : failure.getMessage());
            return failure instanceof Remote.Refusal ? 1 : 3;
        }
    }

    /** The server knows, since a version that is newer than the kit may ask for other files. */
    private static List<String> asked(Remote remote, String assignment) throws IOException, InterruptedException {
        try {
            return Remote.texts(
                    "name", remote.get("/api" + assignment + "/files").body());
        } catch (Remote.Refusal refusal) {
            if (refusal.status != HttpURLConnection.HTTP_NOT_FOUND) {
                throw refusal;
            }
            // An older server has no such list. If the assignment is what is missing, the upload is told so.
            return List.of();
        }
    }

    private static String kitAddress(Path solution) throws IOException {
        Path file = Files.isDirectory(solution) ? solution.resolve(ADDRESS_FILE) : Path.of(ADDRESS_FILE);
        return Files.exists(file) ? Files.readString(file).strip() : "";
    }

    @SuppressWarnings("SystemConsoleNull") // Before Java 22 there is none without a terminal.
    private String token(String server) {
        String token = environment.getOrDefault("PATHMARK_TOKEN", "").strip();
        Console console = System.console();
        if (token.isEmpty() && console != null) {
            token = new String(requireNonNullElse(
                            console.readPassword("Your API token, from %s/account: ", server), new char[0]))
                    .strip();
        }
        if (!token.matches("[!-~]+")) {
            throw new IllegalArgumentException(
                    "Set PATHMARK_TOKEN to an API token, which you can make at " + server + "/account");
        }
        return token;
    }

    private int send(Remote remote, SolutionArchive parcel, String server, String assignment)
            throws IOException, InterruptedException {
        List<String> files = parcel.files();
        out.println("Sending " + String.join(", ", files.subList(0, Math.min(MOST_NAMED, files.size())))
                + (files.size() > MOST_NAMED ? " and " + (files.size() - MOST_NAMED) + " more" : ""));
        HttpResponse<String> receipt =
                remote.upload("/api" + assignment + "/submissions", parcel.name(), parcel.content());
        List<String> saved = Remote.texts("message", receipt.body());
        if (!saved.isEmpty()) {
            // Named files with no code get no report.
            saved.forEach(out::println);
            return 0;
        }
        String report = receipt.headers()
                .firstValue("Location")
                .filter(path -> path.matches("/api/submissions/\\d+"))
                .orElseThrow(() -> new IOException("That address is not a Pathmark server's."));
        out.println("Received. The report is at " + server + report.substring("/api".length()));
        Set<String> shown = new HashSet<>();
        HttpResponse<String> answer = remote.get(report + "/report.txt");
        while (answer.statusCode() == HttpURLConnection.HTTP_ACCEPTED) {
            answer.body().lines().filter(shown::add).forEach(out::println);
            Thread.sleep(PAUSE.toMillis());
            answer = remote.get(report + "/report.txt");
        }
        out.print(answer.body());
        out.flush();
        return switch (answer.headers().firstValue(Remote.STATUS).orElse("")) {
            case "graded" -> 0;
            case "rejected" -> 1;
            default -> 3;
        };
    }
}
