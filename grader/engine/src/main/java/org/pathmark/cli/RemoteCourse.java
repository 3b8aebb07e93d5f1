package org.pathmark.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.net.UrlEscapers;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;
import org.pathmark.catalog.Coursework;
import org.pathmark.intake.Rejection;

/** A course on a server, reached through its API. */
record RemoteCourse(URI server, String course, String token) {
    private static final Duration POLL = Duration.ofMillis(200);

    /** Sends an assignment, and follows its validation to the end. */
    void publish(Coursework coursework, Consumer<String> progress) throws IOException, InterruptedException, Rejection {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        String path = "/api/courses/" + UrlEscapers.urlPathSegmentEscaper().escape(course) + "/publications";
        String boundary = UUID.randomUUID().toString();
        byte[] form = Bytes.concat(
                ("--" + boundary
                                + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"assignment.zip\"\r\n\r\n")
                        .getBytes(UTF_8),
                coursework.bundle().zip(),
                ("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
        JsonNode state = send(
                http,
                request(path)
                        .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(form)));
        String own = path + "/" + state.path("id").asText();
        for (int shown = 0; state.path("status").asText().equals("running"); ) {
            Thread.sleep(POLL.toMillis());
            state = send(http, request(own));
            for (; shown < state.path("steps").size(); shown++) {
                progress.accept(state.path("steps").get(shown).asText());
            }
        }
        if (!state.path("status").asText().equals("published")) {
            throw new Rejection(state.path("message").asText());
        }
        progress.accept(state.path("message").asText());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(server.resolve(path)).header("Authorization", "Bearer " + token);
    }

    private JsonNode send(HttpClient http, HttpRequest.Builder request)
            throws IOException, InterruptedException, Rejection {
        HttpResponse<String> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (ConnectException e) {
            throw new IOException("Nothing answers at " + server, e);
        }
        JsonNode body = new ObjectMapper().readTree(response.body());
        if (response.statusCode() >= 300) {
            throw new Rejection("The server answered " + response.statusCode() + ": "
                    + body.path("message").asText());
        }
        return body;
    }
}
