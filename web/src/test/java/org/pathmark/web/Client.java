package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pathmark.intake.Upload;

/** Calls a running server over real HTTP, with the given headers. */
record Client(String url, Map<String, String> headers) {
    static final String UPLOADS = "/courses/demo/assignments/informed-search/submissions";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String BOUNDARY = "pathmark-test-boundary";

    Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(url, more);
    }

    Client bearing(String token) {
        return with("Authorization", "Bearer " + token);
    }

    HttpResponse<String> get(String path) {
        return send(path, HttpRequest.newBuilder());
    }

    HttpResponse<String> post(String path, String form) {
        return send(
                path,
                HttpRequest.newBuilder()
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    HttpResponse<String> upload(String path, Upload.InMemory... files) {
        List<byte[]> body = new ArrayList<>();
        for (Upload.InMemory file : files) {
            body.add(("--" + BOUNDARY + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + file.name()
                            + "\"\r\n\r\n")
                    .getBytes(UTF_8));
            body.add(file.content());
            body.add("\r\n".getBytes(UTF_8));
        }
        body.add(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
        byte[] whole = Bytes.concat(body.toArray(byte[][]::new));
        return send(
                path,
                HttpRequest.newBuilder()
                        .header("Content-Type", "multipart/form-data; boundary=" + BOUNDARY)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(whole)));
    }

    /** Uploads through the API, and returns the submission's id. */
    long submit(Upload.InMemory... files) {
        HttpResponse<String> response = upload("/api" + UPLOADS, files);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(201);
        return json(response.body()).get("id").asLong();
    }

    JsonNode finishedReport(long id) {
        return await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .until(
                        () -> json(get("/api/submissions/" + id).body()),
                        report -> !report.get("status").asText().matches("queued|running"));
    }

    static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private HttpResponse<String> send(String path, HttpRequest.Builder request) {
        headers.forEach(request::header);
        return HTTP.sendAsync(request.uri(URI.create(url + path)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
