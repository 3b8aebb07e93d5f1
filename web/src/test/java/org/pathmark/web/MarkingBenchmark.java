package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.EDITION;

import com.google.common.io.ByteSource;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Attachments;
import org.pathmark.db.Database;
import org.pathmark.db.Submissions;
import org.pathmark.installation.Demo;

/** Times marking the next upload in a class of 2,500, whose work is shared and who have each sent a PDF. */
class MarkingBenchmark {
    private static final int STUDENTS = 2500;
    private static final int WARM_UPS = 100;
    private static final int RUNS = 50;
    private static final String HOMEWORK = "/courses/demo/assignments/hw9";

    /** Resolves, with each time in milliseconds from the next key, when the next work and then its PDF have been painted. */
    private static final String TIMER = """
            () => {
              const old = document.querySelector('#marking');
              const pressed = new Promise(done => addEventListener('keydown', event => done(event.timeStamp), {once: true, capture: true}));
              const painted = test => new Promise(done => {
                const look = () => test() ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
                requestAnimationFrame(look);
              });
              window.times = Promise.all([
                pressed,
                painted(() => !old.isConnected),
                painted(() => !old.isConnected && document.querySelector('.paper.drawn'))
              ]).then(([start, ...ends]) => ends.map(end => end - start));
            }
            """;

    @Test
    void markingTheNextUpload(@TempDir Path data) throws Exception {
        try (Chromium chromium = new Chromium()) {
            fill(data, WrittenReports.pdf(chromium.open("about:blank"), "A report"));
            try (RunningDemo demo = RunningDemo.start(data)) {
                Client staff = demo.browser("instructor");
                Document overview = staff.page(HOMEWORK + "/marking");
                staff.press(overview.selectFirst(".rubric form"), "label-new1", "No proof", "points-new1", "4");
                List<String> sharing = new ArrayList<>(List.of("way", "evenly"));
                overview.select(".sharing [name=marker]").forEach(box -> sharing.addAll(List.of("marker", box.val())));
                staff.fill(HOMEWORK + "/shares/report", sharing.toArray());
                overHttp(staff, "with names");
                inChromium(chromium.signIn(demo, "instructor"), demo.url() + start(staff));
                staff.fill(HOMEWORK + "/marking", "anonymous", true);
                overHttp(staff, "without names");
            }
        }
    }

    private static void fill(Path data, byte[] pdf) throws Exception {
        try (Server server = Server.open(data, System.getenv(), Clock.systemUTC())) {
            Demo demo = server.demo();
            demo.prepare(data);
            server.serve(0);
            demo.awaitSamples();
            Database database = server.database();
            LargeClass.fill(database, STUDENTS);
            database.write(sql -> sql.update(EDITION)
                    .set(EDITION.MANUAL_PARTS, "report=15")
                    .set(EDITION.NAMED_FILES, "report.pdf")
                    .where(EDITION.ASSIGNMENT_ID.eq("hw9"))
                    .execute());
            List<Attachments.File> report =
                    List.of(Attachments.File.of("report.pdf", "report.pdf", ByteSource.wrap(pdf)));
            for (Person student : new People(database.reads(), "demo").students()) {
                new Attachments(database)
                        .add(
                                new Submissions.Arrival(
                                        "demo",
                                        "hw9",
                                        student.id(),
                                        Submissions.Origin.STUDENT,
                                        "report.pdf",
                                        ByteSource.empty(),
                                        database.now().minus(Duration.ofDays(8))),
                                _ -> report);
            }
        }
    }

    private static String start(Client staff) {
        return Client.location(staff.fill(HOMEWORK + "/marking/report"));
    }

    private static void overHttp(Client staff, String how) {
        Document page = staff.page(start(staff));
        Stopwatch next = new Stopwatch();
        Stopwatch file = new Stopwatch();
        for (int run = -WARM_UPS; run < RUNS; run++) {
            Element form = page.selectFirst("#mark");
            String pdf = page.select("[data-file]").attr("data-file");
            List<String> answer = new ArrayList<>();
            (run < 0 ? new Stopwatch() : file)
                    .time(() -> assertThat(staff.download(pdf)).startsWith('%', 'P'));
            (run < 0 ? new Stopwatch() : next)
                    .time(() -> answer.add(staff.press(form, "change", "save", "step", "unmarked", "adjustment", -1)
                            .body()));
            page = Jsoup.parse(answer.getFirst());
            assertThat(page.select("#left").text()).contains("14 / 15");
        }
        print("HTTP, saving and getting the next page, " + how, next);
        print("HTTP, its PDF, " + how, file);
    }

    /** The item is saved by the key that moves on, which is the slower case. */
    private static void inChromium(Page page, String first) {
        page.navigate(first);
        page.waitForSelector(".paper.drawn");
        Stopwatch shown = new Stopwatch();
        Stopwatch drawn = new Stopwatch();
        for (int run = 0; run < RUNS; run++) {
            page.waitForSelector("#files >> text=Source");
            page.evaluate(TIMER);
            page.evaluate(
                    "() => { for (const key of '1z') document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true})); }");
            List<?> times = (List<?>) page.evaluate("times");
            shown.add(((Number) times.getFirst()).doubleValue());
            drawn.add(((Number) times.getLast()).doubleValue());
            assertThat(page.textContent("#left")).contains("11 / 15");
        }
        print("Chromium, from the key to the next page", shown);
        print("Chromium, from the key to its PDF", drawn);
    }

    private static void print(String title, Stopwatch watch) {
        System.out.printf("%d, %-60s %s%n", STUDENTS, title, watch);
    }
}
