package org.pathmark.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;

/** Pictures, uploads and their sources, as they come back from storage. */
class ServedFilesTest {
    /** It takes more than one transaction to store, and is no whole number of parts. */
    private static final byte[] LARGE = new byte[(2 << 20) + 12_345];

    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg'><script>go()</script></svg>";

    private static Course course;
    private static Client ana;

    @BeforeAll
    static void publishAHandoutWithPictures() throws IOException {
        new Random(1).nextBytes(LARGE);
        course = Campus.get().courseOf("served", "ana");
        course.publish(new Upload.InMemory(
                "project.zip",
                Bundle.unzip(Pancakes.project("drawn", "2 4 6 1 3 5").content())
                        .with(Stream.of(
                                Bundle.file("handout.md", """
                                        ![A photograph](large%20one.png) ![A drawing][drawing] ![Again](./large%20one.png)

                                        <!-- ![The answer](answer.png) -->

                                        <img alt="Elsewhere" src='javascript:go()'>

                                        [drawing]: drawing.svg
                                        """),
                                new Entry("large one.png", LARGE),
                                Bundle.file("drawing.svg", SVG),
                                Bundle.file("answer.png", "for staff")))
                        .zip()));
        ana = course.browser("ana");
    }

    @Test
    void aHandoutsPicturesAreFilesAndNoOtherFileOfItsProjectIs() {
        String pictures = course.assignment("drawn") + "/pictures/";
        assertThat(ana.page(course.assignment("drawn")).select("article img"))
                .extracting(image -> image.attr("src"))
                .containsExactly(pictures + 0, pictures + 1, pictures + 0, "");
        assertThat(ana.download(pictures + 0)).isEqualTo(LARGE);
        assertThat(List.of("2", "-1", "answer.png", "handout.md"))
                .allSatisfy(other ->
                        assertThat(ana.get(pictures + other).statusCode()).isEqualTo(404));
    }

    @Test
    void aDrawingRunsNothingAndIsSentOnlyOnce() {
        String path = course.assignment("drawn") + "/pictures/1";
        HttpResponse<String> drawing = ana.get(path);
        assertThat(drawing.body()).isEqualTo(SVG);
        assertThat(drawing.headers().firstValue("Content-Type")).contains("image/svg+xml");
        assertThat(drawing.headers().allValues("Content-Security-Policy"))
                .singleElement()
                .asString()
                .startsWith("sandbox; default-src 'none'");
        String tag = drawing.headers().firstValue("ETag").orElseThrow();
        assertThat(ana.with("If-None-Match", tag).get(path).statusCode()).isEqualTo(304);
    }

    @Test
    void thePicturesOfAnAssignmentThatIsNotReleasedAreForStaff() {
        String path = course.assignment("hw2") + "/pictures/0";
        assertThat(ana.get(path).statusCode()).isEqualTo(200);
        course.rules("hw2", "release", "2090-01-01T00:00");
        assertThat(ana.get(path).statusCode()).isEqualTo(404);
        assertThat(course.prof().get(path).statusCode()).isEqualTo(200);
    }

    @Test
    void theKitHasThePicturesToo() throws IOException {
        assertThat(Bundle.unzip(ana.download(course.assignment("drawn") + "/kit.zip"))
                        .files()
                        .get("drawn/large one.png"))
                .isEqualTo(LARGE);
    }

    @Test
    void aLargeUploadComesBackWholeAndItsSourcePageSaysWhatItCannotShow() {
        Upload.InMemory upload = Upload.zipOf(
                "work.zip",
                List.of(
                        new Entry("data.bin", LARGE),
                        new Entry("Cafe.java", "class Cafe {} // caf\u00e9".getBytes(ISO_8859_1)),
                        Bundle.file("Long.java", "\n".repeat(10_001)),
                        Bundle.file("Wide.java", "// " + "<".repeat(900_000))));
        String path = "/submissions/" + course.send("ana", "hw1", upload);
        assertThat(ana.download(path + "/file")).isEqualTo(upload.content());
        assertThat(ana.with("Accept-Encoding", "gzip")
                        .get(path + "/file")
                        .headers()
                        .firstValueAsLong("Content-Length"))
                .hasValue(upload.content().length);
        Document source = ana.page(path + "/source");
        assertThat(source.select("h2 code").eachText()).containsExactly("Cafe.java");
        assertThat(source.text()).contains("The largest files are left out", "Cafe.java is not saved as UTF-8");
    }

    @Test
    void aPageThatWaitsOnDiskForItsReaderIsWhole() {
        String text = "// " + "<".repeat(200_000) + " end";
        String path = "/submissions/" + course.send("ana", "hw1", Samples.text("Wide.java", text));
        assertThat(ana.page(path + "/source").select("code.passage").text()).isEqualTo(text);
    }
}
