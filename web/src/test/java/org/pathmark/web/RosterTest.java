package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A roster's columns, as the instructor sees and chooses them. */
class RosterTest {
    private final Campus campus = Campus.get();

    RosterTest() throws IOException {}

    private HttpResponse<String> preview(Course course, String roster, Map<String, String> fields) {
        return campus.api(course.instructor())
                .upload("/api" + course.path() + "/roster/preview", fields, Samples.text("roster.csv", roster));
    }

    @Test
    void aScriptIsToldOfUnusedColumnsAndCanAssignThem() {
        Course course = campus.newCourse("columns", 0);
        String roster = "id,login,Lab,,Group\n1,columns-ana,L2,,G\nTotal,1";
        JsonNode plain = Client.json(preview(course, roster, Map.of()).body());
        assertThat(plain.get("unusedColumns").toString()).isEqualTo("[\"id\",\"Lab\"]");
        assertThat(plain.get("skipped").get(0).asString()).startsWith("Line 3: \"Total\" is a summary");
        JsonNode chosen = Client.json(
                preview(course, roster, Map.of("column-3", "section")).body());
        assertThat(chosen.findValuesAsString("change")).containsExactly("New student, L2");
        assertThat(chosen.get("unusedColumns").toString()).isEqualTo("[\"id\",\"Group\"]");
        assertThat(preview(course, roster, Map.of("column-9", "name")).statusCode())
                .isEqualTo(400);
        assertThat(preview(course, roster, Map.of("column-3", "lab")).statusCode())
                .isEqualTo(400);

        String bare = "Spring\nAna\tcolumns-ana@example.edu\nBo\tcolumns-bo@example.edu";
        assertThat(preview(course, bare, Map.of()).body()).contains("column-1=login");
        assertThat(Client.json(preview(course, bare, Map.of("column-2", "email"))
                                .body())
                        .findValuesAsString("login"))
                .containsExactly("columns-ana@example.edu", "columns-bo@example.edu");
    }

    private static void choose(Page page, String roster) {
        page.setInputFiles("[name=file]", new FilePayload("class.csv", "text/csv", roster.getBytes(UTF_8)));
    }

    @Test
    @Tag("drill")
    void anInstructorChoosesTheColumnsOfAFileWithUnknownHeadings() throws Exception {
        Course course = campus.newCourse("chooser", 0);
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.open(campus.anonymous.url() + course.path() + "/people");
            page.getByLabel("Login").fill("chooser-prof");
            page.getByLabel("Password").fill(Campus.PASSWORD);
            page.click("button");
            choose(
                    page,
                    "Tunnus;Nimi;Ryhmä;Huomio\nchooser-ana;Ana Placeholder;R1;\nchooser-bo;Bo Placeholder;R2;new\nTotal;2");
            page.waitForSelector("text=Choose below what each column holds");
            assertThat(page.locator("#preview button").count()).isZero();
            page.getByLabel("Tunnus").selectOption("login");
            page.waitForSelector("text=Not used: Nimi, Ryhmä, Huomio.");
            page.getByLabel("Nimi").selectOption("name");
            page.waitForSelector("text=Not used: Ryhmä, Huomio.");
            Chromium.snap(page, "roster-columns");
            page.click("#preview button");
            page.waitForSelector("text=Added or changed 2");
            assertThat(page.textContent("tbody")).contains("Ana Placeholder", "chooser-bo");

            choose(page, "Tunnus,email\nx,chooser-cy@example.edu");
            page.waitForSelector("text=Not used: Tunnus.");
            choose(page, "login,name\nchooser-di,Di Placeholder");
            page.waitForSelector("#preview td:text('Di Placeholder')");
            assertThat(page.textContent("#preview")).contains("chooser-di").doesNotContain("Not used:");
        }
    }

    @Test
    void nobodyIsGivenAnothersIdAndStoredDuplicatesAreShown() {
        Course course = campus.newCourse("ids", 0);
        String head = "Student,ID,SIS User ID,SIS Login ID,Section\n";
        String first = head + "Ana,11,901,ids-ana,A\nBo,12,902,ids-bo,A\nCy,11,903,ids-cy,A\nDi,14,0902,ids-di,A";
        assertThat(course.preview(first).text())
                .contains(
                        "Line 4: the Canvas id 11 belongs to Ana (ids-ana).",
                        "Line 5: the student id 902 belongs to Bo (ids-bo).");
        course.importRoster(first, Map.of());
        assertThat(course.prof().page(course.path() + "/people").text())
                .contains("ids-bo")
                .doesNotContain("ids-cy", "ids-di");
        assertThat(preview(course, head + "Bo,11,902,ids-bo,A", Map.of()).body())
                .contains("belongs to Ana");
        course.importRoster(head + "Ana,12,901,ids-ana,A\nBo,11,902,ids-bo,A", Map.of());

        String ana = course.path() + "/people/" + course.person("ana");
        HttpResponse<String> refused = course.prof().attempt(ana, "role", "STUDENT", "name", "Ana", "canvasId", "11");
        assertThat(refused.statusCode()).isEqualTo(409);
        assertThat(refused.body()).contains("the Canvas id 11 belongs to Bo (ids-bo)");

        campus.server
                .database()
                .write(sql -> sql.update(ENROLLMENT)
                        .set(ENROLLMENT.CANVAS_ID, "11")
                        .where(ENROLLMENT.COURSE_ID.eq("ids"), ENROLLMENT.CANVAS_ID.eq("12"))
                        .execute());
        course.prof().fill(ana, "role", "STUDENT", "name", "Ana Renamed", "canvasId", "11");
        assertThat(course.prof().page(ana).text())
                .contains("Ana Renamed", "the Canvas id 11 belongs to Bo (ids-bo) too");
    }
}
