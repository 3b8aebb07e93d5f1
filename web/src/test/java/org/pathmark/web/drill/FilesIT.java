package org.pathmark.web.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.web.drill.Cohort.COURSE_PATH;
import static org.pathmark.web.drill.Cohort.STAFF;
import static org.pathmark.web.drill.FileDrill.HW;
import static org.pathmark.web.drill.FileDrill.PUBLICATIONS;
import static org.pathmark.web.drill.FileDrill.crowd;
import static org.pathmark.web.drill.LargeFiles.MIB;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.web.FileRoutes;

/**
 * Calls every route that takes or shows a file, at its limit and 30 at once, on a heap of 512 MiB. The steps share a
 * server, so that each meets what the others left in its memory.
 */
@Tag("drill")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FilesIT implements UploadSteps, AssignmentSteps, LmsFileSteps {
    /** The routes that take and show no file, in classes that have others that do. ~ is a course, and @ an assignment. */
    private static final String WITHOUT_FILES = """
            GET /api/openapi.json, GET ~/people, POST ~/people, POST /api~/people, GET ~/publish, GET ~/publish/{builtIn},
            GET ~/publications/{publication}, GET ~/gradebook, GET @/grades, GET @/lms,
            POST ~/publications/{publication}/confirm, POST /api~/publications/{publication}/confirm,
            POST /submissions/{submission}/take, POST /submissions/{submission}/withdraw
            """;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        FileDrill.begin(folder);
    }

    /** A step that ended the server need not fail the others. The first page builds a key, before any crowd comes. */
    @BeforeEach
    void restartIfEnded() throws Exception {
        if (!crowd.server.process().isAlive()) {
            FileDrill.startServer();
        }
        crowd.standBy(() -> true);
    }

    @AfterAll
    static void stop() {
        crowd.server.close();
        System.out.println(crowd.summary());
    }

    @Test
    @Order(7)
    void aRequestPastItsLimitIsRefusedBeforeItIsSent() throws Exception {
        Map<String, Long> limits = new LinkedHashMap<>();
        List.of(
                        HW + "/submissions",
                        "/api" + HW + "/submissions",
                        PUBLICATIONS,
                        "/api" + PUBLICATIONS,
                        COURSE_PATH + "/publish/maze",
                        HW + "/settings",
                        COURSE_PATH + "/roster/preview",
                        COURSE_PATH + "/roster",
                        HW + "/lms/preview",
                        HW + "/lms/export")
                .forEach(path -> limits.put(path, 52L * MIB));
        limits.put(HW + "/lms/download", 2049L * MIB);
        for (Map.Entry<String, Long> limit : limits.entrySet()) {
            crowd.atOnce(
                    "Past the limit of " + limit.getKey(),
                    caller -> crowd.announce(STAFF, limit.getKey(), limit.getValue()),
                    answer -> answer.requireText(413, "over the limit of"));
        }
    }

    @Test
    @Order(11)
    void everyRouteThatHandlesFilesWasCalled() throws IOException {
        List<String> without = Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToList(WITHOUT_FILES.replace("@", "~/assignments/{id}").replace("~", "/courses/{course}"));
        assertThat(FileRoutes.candidates())
                .filteredOn(route ->
                        crowd.called.stream().noneMatch(call -> call.matches(route.replaceAll("\\{\\w+}", "[^/]+"))))
                .as("routes that are neither drilled nor known to have no file")
                .isSubsetOf(without);
    }
}
