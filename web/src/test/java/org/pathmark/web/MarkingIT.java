package org.pathmark.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;

/** One assignment in Chromium, from publishing, through marking by two TAs, to the LMS's file. */
@Tag("drill")
class MarkingIT {
    private static final int STUDENTS = 30;
    private static final String SCRIPT =
            "<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'><script>alert(2)</script></svg>";
    private static final String INK = """
            canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.filter(value => value < 100).length
            """;

    private final List<String> alerts = new ArrayList<>();
    private Course course;
    private String overview;

    @Test
    void twoAssistantsMarkThirtyUploadsByKeyboard(@TempDir Path folder) throws Exception {
        course = Campus.get().newCourse("by-hand", 0);
        course.publish(Pancakes.project("hw1", "2 4 6 1 3 5", "manual.report=15\nfiles=report.pdf"));
        course.enrol(numbers()
                .map(number -> "%s,%s,".formatted(login(number), name(number)))
                .collect(joining("\n", "login,name,role\nby-hand-ta1,First TA,TA\nby-hand-ta2,Second TA,TA\n", "")));
        overview = course.campus().anonymous.url() + course.assignment("hw1") + "/marking";
        try (Chromium chromium = new Chromium().expecting(400, 409)) {
            upload(chromium.open("about:blank"));
            Page prof = signIn(chromium, course.instructor());
            writeTheRubricAndShare(prof);
            Page first = signIn(chromium, "by-hand-ta1");
            Page second = signIn(chromium, "by-hand-ta2");
            start(first);
            start(second);
            readEveryKindOfFile(first);
            mistype(second);
            markWithoutWaiting(first, 1);
            markWithoutWaiting(second, 2);
            for (Page marker : List.of(first, second)) {
                marker.waitForURL("**/marking?part=report");
            }
            requireMarks(number -> 15 - number % 8);
            clash(first, second);
            changeTheRubric(first);
            requireMarks(MarkingIT::finalMark);
            confirmNewerWork(chromium, prof, second);
            releaseAndExport(prof, folder);
        }
        assertThat(alerts).isEmpty();
    }

    private static Stream<Integer> numbers() {
        return IntStream.rangeClosed(1, STUDENTS).boxed();
    }

    private static String login(int number) {
        return "by-hand-" + shortName(number);
    }

    private static String shortName(int number) {
        return "s%02d".formatted(number);
    }

    private static String name(int number) {
        return "Student %02d".formatted(number);
    }

    /** The items take 1, 2 and 4 points, by the bits of a student's number. The last comes to take 5. */
    private static int finalMark(int number) {
        return 15 - number % 8 - (number % 8 >= 4 ? 1 : 0);
    }

    /** The first student sends files that would run if they could, and the last no report. */
    private void upload(Page printer) throws IOException {
        List<HttpResponse<String>> accepted = new ArrayList<>();
        for (int number = 1; number <= STUDENTS; number++) {
            List<Entry> files = new ArrayList<>(
                    List.of(new Entry("Solution.java", Pancakes.scoring(40).content())));
            if (number < STUDENTS) {
                files.add(new Entry("report.pdf", WrittenReports.pdf(printer, "Report of " + name(number))));
            }
            if (number == 1) {
                files.add(Bundle.file("appendix.pdf", WrittenReports.SCRIPTED_PDF));
                files.add(Bundle.file("disguised.pdf", "<html>" + SCRIPT));
                files.add(Bundle.file("disguised.png", SCRIPT));
                files.add(new Entry("plot.png", WrittenReports.png()));
            }
            accepted.add(course.offer(shortName(number), "hw1", Upload.zipOf("work.zip", files)));
        }
        numbers().forEach(number -> course.awaited(shortName(number), accepted.get(number - 1)));
    }

    private Page signIn(Chromium chromium, String login) {
        Page page = chromium.open(overview);
        page.onDialog(dialog -> {
            alerts.add(dialog.type() + " " + dialog.message());
            dialog.accept();
        });
        page.getByLabel("Login").fill(login);
        page.getByLabel("Password").fill(Campus.PASSWORD);
        page.press("[type=password]", "Enter");
        page.waitForURL(overview);
        return page;
    }

    /** Scans a page with a part at the top of a phone's screen. */
    private static void snapFrom(Page page, String selector, String name) {
        page.setViewportSize(375, 700);
        page.evalOnSelector(selector, "part => part.scrollIntoView()");
        Chromium.snap(page, name);
    }

    private static void writeTheRubricAndShare(Page prof) {
        prof.click("text=Edit the rubric");
        List<String> labels =
                List.of("No figures for expansions", "The goal's case is left out", "No proof of consistency");
        for (int at = 0; at < labels.size(); at++) {
            prof.fill("[name=label-new" + (at + 1) + "]", labels.get(at));
            prof.fill("[name=points-new" + (at + 1) + "]", "" + (1 << at));
        }
        prof.click("text=Save the rubric");
        prof.waitForSelector("text=3 items");
        prof.click("text=Share the work");
        prof.check("label:has-text('First TA') [type=checkbox]");
        prof.check("label:has-text('Second TA') [type=checkbox]");
        Chromium.snap(prof, "marking-sharing");
        prof.click("text=Share evenly");
        prof.waitForSelector("text=The work is shared.");
    }

    private static void start(Page marker) {
        marker.focus("text=Start marking");
        marker.keyboard().press("Enter");
        marker.waitForSelector(".paper.drawn");
    }

    private static void readEveryKindOfFile(Page marker) {
        marker.waitForSelector(".paper:has-text('Report of Student 01')");
        assertThat((int) marker.evalOnSelector(".paper canvas", INK)).isGreaterThan(1000);
        marker.waitForSelector("#files >> text=Source");
        assertThat(marker.locator("#files button").allTextContents())
                .containsExactly("report.pdf", "appendix.pdf", "disguised.pdf", "disguised.png", "plot.png", "Source");
        Chromium.snap(marker, "marking-pdf");
        marker.keyboard().press("v");
        marker.click(".paper:has-text('An appendix')");
        assertThat((int) marker.evalOnSelector(".paper canvas", INK)).isGreaterThan(1000);
        assertThat(marker.locator("#viewer :is(a, input, iframe, embed)").count())
                .isZero();
        for (String text : List.of("<html>" + SCRIPT, SCRIPT)) {
            marker.keyboard().press("v");
            assertThat(marker.textContent("#viewer > pre")).isEqualTo(text);
        }
        marker.keyboard().press("v");
        marker.waitForSelector("#viewer > canvas[width='320']");
        marker.keyboard().press("v");
        marker.waitForSelector("#viewer .hljs-keyword");
        Chromium.snap(marker, "marking-source");
    }

    /** An item that is picked and dropped leaves no mark, and keys that follow a refusal reach nobody. */
    private static void mistype(Page marker) {
        Keyboard keys = marker.keyboard();
        keys.type("11");
        keys.press("ArrowRight");
        assertThat(marker.textContent("#left")).contains(name(2), "Not marked");
        keys.press("ArrowLeft");
        keys.type("s99\nz3z");
        keys.press("Escape");
        assertThat(marker.textContent("dialog[open]")).contains("from 0 to 15");
        marker.click("text=Go on");
        assertThat(marker.textContent("h1")).isEqualTo(name(2));
        assertThat(marker.inputValue("[name=score]")).isEqualTo("99");
        keys.type("x");
    }

    private static void markWithoutWaiting(Page marker, int from) {
        Keyboard keys = marker.keyboard();
        for (int number = from; number <= STUDENTS; number += 2) {
            keys.type(List.of("f", "1", "2", "12", "3", "13", "23", "123").get(number % 8));
            if (number % 5 == 0) {
                keys.type("c" + comment(number));
                keys.press("Escape");
            }
            keys.type("z");
        }
    }

    /** It is full of keys that mean something outside its field. */
    private static String comment(int number) {
        return number % 5 == 0 ? "Fix size " + number : "";
    }

    private void requireMarks(IntUnaryOperator mark) {
        assertThat(course.prof()
                        .get(course.assignment("hw1") + "/marks.csv")
                        .body()
                        .lines()
                        .skip(1))
                .containsExactlyElementsOf(numbers()
                        .map(number -> "%s,%s,,,%d,%s"
                                .formatted(login(number), name(number), mark.applyAsInt(number), comment(number)))
                        .toList());
    }

    private static void open(Page marker, int number) {
        marker.click("#work >> text=" + name(number));
        marker.waitForSelector(".paper.drawn");
    }

    private static void clash(Page first, Page second) {
        open(first, 3);
        open(second, 3);
        first.keyboard().type("3");
        first.waitForSelector(".total:text-is('8 / 15')");
        second.keyboard().type("2z1z");
        assertThat(second.textContent("dialog[open]"))
                .contains("First TA has marked this 8", "No proof of consistency");
        Chromium.snap(second, "marking-conflict");
        assertThat(second.locator("#items :checked").count()).isOne();
        second.click("text=Replace it with mine");
        second.waitForSelector(".total:text-is('14 / 15')");
        first.keyboard().type("0");
        first.click("text=Keep theirs");
        first.waitForSelector(".total:text-is('14 / 15')");
        first.keyboard().type("2");
        first.waitForSelector(".total:text-is('12 / 15')");
    }

    private static void changeTheRubric(Page marker) {
        marker.keyboard().type("cHalf a thought");
        marker.click("text=Edit the rubric");
        marker.fill("[aria-label='Item 3'] [name^=points]", "-5");
        snapFrom(marker, "#standing", "marking-rubric");
        marker.click("text=Save the rubric");
        assertThat(marker.textContent("#moves h3")).isEqualTo("15 grades would move");
        marker.click("text=Confirm");
        marker.waitForSelector("#items >> text=−5");
        assertThat(marker.inputValue("[name=comment]")).isEqualTo("Half a thought");
        marker.fill("[name=comment]", "");
        marker.keyboard().press("Escape");
        marker.keyboard().type("z");
        marker.waitForURL("**/marking?part=report");
    }

    /** The last student sends the missing report, and it is looked at without names. */
    private void confirmNewerWork(Chromium chromium, Page prof, Page marker) {
        course.api(shortName(STUDENTS))
                .upload(
                        "/api" + course.assignment("hw1") + "/files",
                        new Upload.InMemory(
                                "report.pdf", WrittenReports.pdf(chromium.open("about:blank"), "A report")));
        prof.click("text=Mark without names");
        prof.waitForSelector("text=Show names");
        Chromium.snap(prof, "marking-overview");
        snapFrom(prof, "#work", "marking-list");
        marker.navigate(overview + "?show=changed");
        marker.click("#work tbody a");
        marker.waitForSelector(".paper.drawn");
        marker.waitForSelector("#files >> text=Source");
        assertThat(marker.content()).contains("has changed since").doesNotContain(name(STUDENTS), login(STUDENTS));
        Chromium.snap(marker, "marking-changed");
        marker.keyboard().type("y");
        marker.waitForSelector("#standing:not(:has-text('has changed since'))");
    }

    private void releaseAndExport(Page prof, Path folder) throws IOException {
        prof.click("text=Release marks");
        prof.click("text=Confirm");
        prof.waitForSelector("text=Keep marks back again");
        assertThat(course.browser(shortName(5))
                        .page(course.assignment("hw1"))
                        .select("#marks")
                        .text())
                .contains("9 / 15", "No proof of consistency", comment(5));

        Function<Integer, String> row = number -> "%s,%d,%s,A,".formatted(name(number), 100 + number, login(number));
        Path export = Files.writeString(
                folder.resolve("canvas.csv"),
                numbers()
                        .map(row)
                        .collect(joining(
                                "\n",
                                "Student,ID,SIS Login ID,Section,Pancakes hw1 (1)\nPoints Possible,,,,115\n",
                                "\n")));
        prof.click("text=LMS files");
        prof.waitForURL("**/lms");
        prof.setInputFiles("#export [type=file]", export);
        Path filled = prof.waitForDownload(() -> prof.click("text=Download the filled file"))
                .path();
        assertThat(Files.readAllLines(filled).stream().skip(2))
                .containsExactlyElementsOf(numbers()
                        .map(number -> row.apply(number) + (40 + finalMark(number)) + ".00")
                        .toList());
    }
}
