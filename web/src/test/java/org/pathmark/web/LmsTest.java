package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;

class LmsTest {
    private final Campus campus = Campus.get();

    LmsTest() throws IOException {}

    @Test
    void anImportDoesWhatItsPreviewSaidAndNothingElse() {
        Course course = campus.newCourse("roster", 0);
        course.importRoster(
                "Login;Name;Student ID;Section\nroster-ana;Åna Placeholder;0090001;A\nroster-ben;Ben Placeholder;0090002;A",
                Map.of());
        String next =
                "Spring roster\n\nusername,student id,section,role\nROSTER-ANA,90001,B,\nroster-cyd,,,\n,,B,\nroster-dee,,,dean\nroster-prof,,,student";
        Document preview = course.preview(next);
        assertThat(preview.text())
                .contains(
                        "1 to add, 1 to change",
                        "Åna Placeholder roster-ana section A → B",
                        "Line 6: there is no login",
                        "Line 7: the role \"dean\"",
                        "your own role",
                        "Ben Placeholder (roster-ben)");
        assertThat(course.prof()
                        .upload(
                                course.path() + "/roster",
                                Map.of(
                                        "digest",
                                        preview.selectFirst("[name=digest]").val()),
                                Samples.text("roster.csv", next + "\nroster-eve,,,TA"))
                        .statusCode())
                .isEqualTo(409);
        course.importRoster(next, Map.of());
        assertThat(course.prof()
                        .get(course.path() + "/gradebook.csv")
                        .body()
                        .lines()
                        .skip(1))
                .containsExactly(
                        "roster-ana,Åna Placeholder,0090001,B",
                        "roster-ben,Ben Placeholder,0090002,A",
                        "roster-cyd,roster-cyd,,");
        assertThat(course.preview("name\nAna").text()).contains("roster.csv: no line is a header");
    }

    @Test
    void aDownloadIsGradedOnceAndWhatIsNobodysIsListed() throws IOException {
        Course course = campus.courseOf("bulk", "ta");
        course.importRoster(
                "Student,ID,SIS Login ID,Section\nAna,4101,bulk-ana,A\nBen,4102,bulk-ben,A\n\"Twö, Cyd\",4103,bulk-cyd,A",
                Map.of());
        course.rules("hw1", "due", "2027-02-01T23:59", "close", "2027-02-05T23:59", "penalty", 10, "lateDays", 0);
        campus.at("2027-02-10T12:00");
        byte[] filler = new byte[30 << 20];
        new Random(1).nextBytes(filler);
        Upload.InMemory download = Upload.zipOf(
                "submissions.zip",
                List.of(
                        new Entry(
                                "de_la_ana_4101_55501_Solution-1.java",
                                Pancakes.scoring(75).content()),
                        new Entry(
                                "ben_LATE_4102_55502_Solution.java",
                                Pancakes.scoring(40).content()),
                        new Entry(
                                "Cyd Two_77_assignsubmission_file/Solution.java",
                                Pancakes.scoring(35).content()),
                        new Entry("nobody_4999_55503_video.mp4", filler),
                        new Entry("<b>lecture.mp4", filler)));
        Supplier<String> send = () -> Jsoup.parse(course.prof()
                        .upload(course.assignment("hw1") + "/lms/download", download)
                        .body())
                .text();
        assertThat(send.get())
                .contains("3 uploads queued", "nobody has the Canvas id 4999", "<b>lecture.mp4: it is not named");
        assertThat(send.get()).contains("0 uploads queued for grading. 3 here already");
        await().atMost(Duration.ofMinutes(2))
                .until(course::grades, Map.of("ana", "75,", "ben", "36,", "cyd", "35,")::equals);
    }
}
