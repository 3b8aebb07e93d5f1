package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.RUN;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.db.Database;
import org.pathmark.db.RunId;
import org.pathmark.installation.Installation;
import org.pathmark.intake.Upload;
import tools.jackson.databind.JsonNode;

class QueueTest {
    private static final Upload.InMemory LOOPS =
            Pancakes.solution("while (true) {}", "while (true) {}", "while (true) {}");

    private final Campus campus = Campus.get();

    QueueTest() throws IOException {}

    private static RunId first(HttpResponse<String> accepted) {
        return new RunId(Client.json(accepted.body()).get("id").asLong(), 0);
    }

    @Test
    @Tag("drill")
    void endlessLoopsOnEveryWorkerMakeWayAndAreStillGradedInFull() throws IOException {
        String[] loopers = IntStream.range(0, Installation.CORES)
                .mapToObj(at -> "loop" + at)
                .toArray(String[]::new);
        Course course = campus.courseOf("loops", ObjectArrays.concat("ana", loopers));
        IntStream.range(0, 5).forEach(time -> course.send("ana", "hw1", Pancakes.scoring(0)));
        List<HttpResponse<String>> loops =
                Stream.of(loopers).map(name -> course.offer(name, "hw1", LOOPS)).toList();
        course.send("ana", "hw1", Pancakes.scoring(40));
        DSLContext sql = campus.server.database().reads();
        assertThat(loops)
                .anyMatch(
                        accepted -> sql.fetchSingle(RUN, first(accepted).row()).getSlow());
        for (HttpResponse<String> accepted : loops) {
            JsonNode report = campus.api(course.instructor())
                    .finishedReport(first(accepted).submission());
            assertThat(report.get("cases").findValuesAsString("verdict")).containsOnly("timeout", "skipped");
        }
    }

    @Test
    @Tag("drill")
    void aFaultIsTriedAgainThenShownToStaffAndCostsNothing() throws IOException {
        Course course = campus.courseOf("fault", "ana", "ta");
        course.rules("hw1", "attempts", 1);
        DSLContext sql = campus.server.database().reads();
        Condition version = EDITION.COURSE_ID.eq("fault").and(EDITION.ASSIGNMENT_ID.eq("hw1"));
        String bundle = sql.fetchSingle(EDITION, version).getContentHash();
        Database database = campus.server.database();
        database.write(own -> own.insertInto(CONTENT).values("damaged", 1).execute()
                + own.update(EDITION)
                        .set(EDITION.CONTENT_HASH, "damaged")
                        .where(version)
                        .execute());
        long id = course.send("ana", "hw1", Pancakes.scoring(40));
        assertThat(course.api("ana").finishedReport(id).get("status").asString())
                .isEqualTo("error");
        assertThat(sql.fetchSingle(RUN, RUN.SUBMISSION_ID.eq(id)).getFaults()).isEqualTo(3);
        assertThat(course.browser("ta")
                        .page(course.path() + "/desk")
                        .select("#mishaps")
                        .text())
                .contains("ana", "fault of the grader");

        database.write(own -> own.update(EDITION)
                .set(EDITION.CONTENT_HASH, bundle)
                .where(version)
                .execute());
        assertThat(course.browser("ana").page(course.assignment("hw1")).text()).contains("1 attempt left");
        course.api("ta").fill(course.stage("/submissions/" + id) + "/apply");
        assertThat(course.grades()).containsEntry("ana", "40,");
    }
}
