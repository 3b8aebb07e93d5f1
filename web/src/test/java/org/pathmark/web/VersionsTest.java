package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.EDITION;

import java.io.IOException;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.Upload;

/** A new version undoes nothing that was set before it. */
class VersionsTest {
    private final Campus campus = Campus.get();

    VersionsTest() throws IOException {}

    @Test
    @Tag("drill")
    void weightsAreSetInTheFormAndOutlastOtherChanges() throws IOException {
        Course course = campus.courseOf("weights", "ana");
        String lines = "treeSearch=aStar\nweight.heuristic/admissible=50";
        assertThat(course.revise("hw1", Map.of("policy", lines)).text()).contains("as version 2");
        course.publish(Pancakes.project("hw1", "2 4 1 3 5"));
        assertThat(course.prof()
                        .page(course.assignment("hw1") + "/settings")
                        .selectFirst("[name=policy]")
                        .wholeText())
                .isEqualTo(lines);
        assertThat(course.browser("ana").page(course.assignment("hw1")).text())
                .contains("aStar needs no closed set", "heuristic/admissible is worth 20");
    }

    @Test
    @Tag("drill")
    void aProjectThatIsUploadedAgainKeepsWhatWasSetAndTakesItsReleaseTime() throws IOException {
        Course course = campus.courseOf("again", "ana");
        course.rules("hw1", "release", "2027-03-01T09:00");
        String settings = course.assignment("hw1") + "/settings";
        String stale = course.prof().page(settings).selectFirst("[name=was]").val();
        assertThat(course.revise("hw1", Map.of("points.aStar", "5", "feedback", "verdicts", "secondsPerMethod", "5"))
                        .text())
                .contains("as version 2");
        assertThat(course.prof()
                        .page(course.path() + "/log")
                        .selectFirst(".log .case")
                        .text())
                .endsWith(
                        "Published version 2, which moved no grade. points in all: 100 → 70; points for aStar: 35 → 5; feedback: hints → verdicts; time limit: 2 s → 5 s");
        assertThat(course.prof()
                        .upload(settings, Map.of("was", stale, "feedback", "hints"))
                        .statusCode())
                .isEqualTo(409);

        // Schema 3 did not record which project a version came from.
        campus.server
                .database()
                .write(sql -> sql.update(EDITION)
                        .setNull(EDITION.PROJECT_HASH)
                        .where(EDITION.COURSE_ID.eq("again"))
                        .execute());
        Upload.InMemory project = Pancakes.project("hw1", "2 4 6 1 3 5");
        Upload.InMemory slower = Upload.zipOf(
                project.name(),
                Bundle.unzip(project.content())
                        .entries()
                        .map(file -> Bundle.file(
                                file.path(),
                                new String(file.content(), UTF_8).replace("secondsPerMethod=2", "secondsPerMethod=3")))
                        .toList());
        Map<String, String> form = Map.of("release", "2027-04-01T09:00", "once", "placeholder");
        String publication = Client.location(course.prof().upload(course.path() + "/publications", form, slower));
        assertThat(Client.location(course.prof().upload(course.path() + "/publications", form, slower)))
                .as("sent twice")
                .isEqualTo(publication);
        assertThat(course.prof().settled(publication).text())
                .contains("as version 3", "Keeping what was set in this course", "points.aStar=5");
        course.publish(slower);
        Document now = course.prof().page(settings);
        assertThat(now.select("[name=points.aStar], [name=feedback] [selected], [name=secondsPerMethod]")
                        .eachAttr("value"))
                .containsExactly("5", "verdicts", "3");
        assertThat(course.prof()
                        .page(course.assignment("hw1") + "/rules")
                        .selectFirst("[name=release]")
                        .val())
                .isEqualTo("2027-04-01T09:00");
    }

    @Test
    void whatWouldHarmALiveAssignmentIsNotPublished() throws IOException {
        Course course = campus.courseOf("unharmed", "ana");
        assertThat(course.prof()
                        .upload(course.path() + "/publish/maze", Map.of("id", "hw1"))
                        .body())
                .contains("already has an assignment hw1");
        assertThat(course.prof()
                        .settled(Client.location(course.prof()
                                .upload(
                                        course.path() + "/publications",
                                        Map.of("release", "2027-04-01T09:00"),
                                        Pancakes.project("hw1", "2 4 6 1 3 5"))))
                        .text())
                .contains("Nothing was published", "Students already have hw1");
        assertThat(course.revise("hw1", Map.of("hiddenCases", "shown")).text())
                .contains("not yet published", "would see the hidden cases of Pancakes hw1");
        assertThat(course.prof().page(course.assignment("hw1")).text()).contains("version 1");
        assertThat(course.prof()
                        .page(course.prof()
                                .page(course.assignment("hw1") + "/settings")
                                .selectFirst("main .notice a")
                                .attr("href"))
                        .text())
                .contains("not yet published");
    }
}
