package org.pathmark.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** A server's API, for the holder of one token. */
public final class Remote {
    /** The header in which a report as text gives its status. */
    public static final String STATUS = "Pathmark-Status";

    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** The server has said no, and why. */
    public static final class Refusal extends IOException {
        private static final long serialVersionUID = 1;

        final int status;

        Refusal(HttpResponse<String> answer) {
            super("The server answered " + answer.statusCode() + reason(answer.body()));
            status = answer.statusCode();
        }

        private static String reason(String body) {
            return texts("message", body).stream()
                    .findFirst()
                    .map(message -> ": " + message)
                    .orElse(".");
        }
    }

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(20))
            .build();
    private final URI server;
    private final String token;

    public Remote(URI server, String token) {
        this.server = server;
        this.token = token;
    }

    /** Returns the text of one field in each object of an answer that starts with it. A kit holds no JSON library. */
    static List<String> texts(String field, String json) {
        return Pattern.compile("\\{\"" + field + "\":\"((?:[^\"\\\\]++|\\\\.)*+)\"")
                .matcher(json)
                .results()
                .map(text -> text.group(1).replaceAll("\\\\([\"\\\\])", "$1"))
                .toList();
    }

    public HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return send(request(path));
    }

    public HttpResponse<String> upload(String path, String name, byte[] content)
            throws IOException, InterruptedException {
        String boundary = UUID.randomUUID().toString();
        ByteArrayOutputStream form = new ByteArrayOutputStream();
        form.writeBytes(("--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
                        + name.replaceAll("[\"\\\\\\p{Cc}]", "_") + "\"\r\n\r\n")
                .getBytes(UTF_8));
        form.writeBytes(content);
        form.writeBytes(("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
        return send(request(path)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofByteArray(form.toByteArray())));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(server.resolve(path))
                .timeout(PATIENCE)
                .header("Authorization", "Bearer " + token);
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> answer;
        try {
            answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (ConnectException e) {
            throw new IOException("Nothing answers at " + server.resolve("/"), e);
        }
        if (answer.statusCode() >= 300) {
            throw new Refusal(answer);
        }
        return answer;
    }
}
