package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.io.ByteSource;
import com.google.common.util.concurrent.Futures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.course.submission.Failures;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.Enrollment;
import org.pathmark.db.H2Engine;
import org.pathmark.db.JobQueue;
import org.pathmark.db.Role;
import org.pathmark.db.Rules;
import org.pathmark.db.RunId;
import org.pathmark.db.RunStatus;
import org.pathmark.db.Runs;
import org.pathmark.db.SeededVersions;
import org.pathmark.db.Submissions;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.installation.Installation;
import org.pathmark.intake.Upload;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.sandbox.Bubblewrap;
import org.pathmark.web.baseline.Baseline;
import tools.jackson.databind.JsonNode;

/** Times Pathmark and the usual autograder in turn, on the same cases and the same distinct submissions. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.MethodName.class)
class SpeedBenchmark {
    private static final String INFORMED = "informed-search";
    private static final int WARM_UP = Integer.getInteger("warmUp", 100);
    private static final int PAIRS = Integer.getInteger("pairs", 21);
    private static final int FEWER_PAIRS = Math.min(PAIRS, 7);
    private static final int BATCH = Integer.getInteger("batch", 1000);

    /** Each of the baseline's JVMs starts cold, so its rate is the same over a short batch as over a long one. */
    private static final int BASELINE_BATCH = Math.min(BATCH, 40);

    private static final Duration IDLE = Duration.ofMillis(700);

    private final Map<String, KeyedAssignment> assignments = new TreeMap<>();
    private final Map<String, Baseline> baselines = new HashMap<>();
    private Path folder;
    private Path data;
    private BenchmarkSubmissions entrants;

    private interface Side {
        void grade(BenchmarkSubmissions.Entrant entrant, Path file) throws Exception;
    }

    @BeforeAll
    void publishEveryBuiltIn(@TempDir Path temporary) throws Exception {
        folder = temporary;
        data = folder.resolve("data");
        try (Server server = Server.open(data, System.getenv(), Clock.systemUTC());
                Grader grader = new Grader(new Bubblewrap(System.getenv()), data.resolve("keys"), 0)) {
            server.demo().prepare(data);
            DSLContext sql = server.database().reads();
            long secret = sql.fetchSingle(ASSIGNMENT).getSecret();
            long instructor = sql.fetchSingle(EDITION).getPublishedBy();
            entrants = new BenchmarkSubmissions(grader);
            for (AssignmentPackage assignmentPackage : grader.catalog().all()) {
                if (assignmentPackage.id().equals("design")) {
                    // The baseline has no tests of a student's own design, so there is nothing to compare with.
                    continue;
                }
                KeyedAssignment published = grader.keys().publish(assignmentPackage, secret);
                assignments.put(assignmentPackage.id(), published);
                baselines.put(assignmentPackage.id(), Baseline.of(published, secret, folder));
                if (!assignmentPackage.id().equals(INFORMED)) {
                    SeededVersions.add(
                            server.database(),
                            "demo",
                            instructor,
                            Samples.draft(published, secret),
                            Rules.openFrom(null));
                }
            }
        }
    }

    @Test
    void fromUploadToReport() throws Exception {
        try (RunningDemo demo = RunningDemo.start(data)) {
            Client student = demo.api("student");
            // A student's report comes before the hidden cases, which the baseline runs too.
            Client staff = demo.api("ta");
            Function<String, Side> server = id -> (entrant, file) -> {
                String receipt = student.upload(
                                "/api/courses/demo/assignments/" + id + "/submissions", entrant.upload())
                        .body();
                JsonNode report =
                        staff.finishedReport(Client.json(receipt).get("id").asLong());
                assertThat(report.get("score").asDouble())
                        .isPositive()
                        .isEqualTo(report.get("maxScore").asDouble());
            };
            compare("Jar, upload to report", INFORMED, entrants::jar, server.apply(INFORMED), WARM_UP);
            compare("Source, upload to report", INFORMED, entrants::source, server.apply(INFORMED), WARM_UP);
            for (KeyedAssignment other : assignments.values()) {
                String id = other.assignmentPackage().id();
                if (!id.equals(INFORMED) && id.matches(System.getProperty("others", ".*"))) {
                    compare(
                            id + ", upload to report",
                            id,
                            () -> entrants.jar(other.assignmentPackage().sample("Reference")),
                            server.apply(id),
                            WARM_UP / 10);
                }
            }
            for (Sample sample : assignments.get(INFORMED).assignmentPackage().rightSamples()) {
                if (sample.name().matches(System.getProperty("others", ".*"))) {
                    compare(
                            sample.name() + ", upload to report",
                            INFORMED,
                            () -> entrants.jar(sample),
                            server.apply(INFORMED),
                            1);
                }
            }
        }
    }

    @Test
    void inOneColdCommand() throws Exception {
        compare(
                "One cold grade",
                INFORMED,
                entrants::jar,
                (entrant, file) -> assertThat(Shell.run(Shell.pathmark("grade", "--assignment", INFORMED, file))
                                .out())
                        .contains("100 / 100"),
                2);
    }

    @Test
    void inOneLargeCommand() throws Exception {
        List<Object> command = new ArrayList<>(List.of("grade", "--json", "--assignment", INFORMED));
        for (int jar = 0; jar < BATCH; jar++) {
            command.add(save(entrants.jar()));
        }
        compareRates("by grade", () -> {
            assertThat(Shell.run(Shell.pathmark(command.toArray())).out().lines())
                    .hasSize(BATCH)
                    .allMatch(line -> line.contains("\"status\":\"graded\",\"score\":100"));
            return null;
        });
    }

    @Test
    void inOneRegrade() throws Exception {
        String id = "again";
        try (Database database = Database.open(new H2Engine(data), Clock.systemUTC());
                JobQueue queue = new JobQueue(database)) {
            long instructor = database.reads().fetchValues(EDITION.PUBLISHED_BY).get(0);
            KeyedAssignment original = assignments.get(INFORMED);
            SeededVersions.add(
                    database,
                    "demo",
                    instructor,
                    Samples.draft(
                            new KeyedAssignment(
                                    original.assignmentPackage().with(Map.of("id", id)),
                                    original.built(),
                                    original.key(),
                                    ""),
                            database.reads().fetchValues(ASSIGNMENT.SECRET).get(0)),
                    Rules.openFrom(null));
            for (int at = 0; at < BATCH; at++) {
                String login = "entrant-" + at;
                long student = database.editAndGet("demo", instructor, edit -> {
                    long account = new Accounts(edit.sql()).create(login, "Placeholder", null);
                    Enrollment.of(Role.STUDENT, "Placeholder").store(edit, account);
                    return account;
                });
                Upload.InMemory jar = entrants.jar().upload();
                new Submissions(database, queue)
                        .accept(new Submissions.Arrival(
                                "demo",
                                id,
                                student,
                                Submissions.Origin.DOWNLOAD,
                                jar.name(),
                                ByteSource.wrap(jar.content()),
                                database.now()));
            }
            // As after a fault of the grader, which saves grading them all twice.
            Report fault = Report.ungraded(Status.ERROR, 100, Grader.FAULT);
            for (long submission : database.reads()
                    .fetchValues(DSL.select(SUBMISSION.ID).from(SUBMISSION).where(SUBMISSION.ASSIGNMENT_ID.eq(id)))) {
                new Runs(database)
                        .finish(
                                new RunId(submission, 0),
                                new Runs.Result(
                                        RunStatus.ERROR,
                                        null,
                                        null,
                                        new Runs.LeaderboardEntry(null, null, null),
                                        Failures.write(fault),
                                        ReportJson.write("", fault),
                                        null));
            }
        }
        try (RunningDemo demo = RunningDemo.start(data)) {
            Thread.sleep(10 * IDLE.toMillis());
            Client api = demo.api("instructor");
            compareRates("by regrade", () -> {
                String rerun = Client.location(api.fill("/api/courses/demo/assignments/" + id + "/reruns"));
                JsonNode done = await().atMost(Duration.ofMinutes(30))
                        .pollInterval(IDLE)
                        .until(
                                () -> Client.json(api.get(rerun).body()),
                                json -> !json.get("status").asString().equals("running"));
                assertThat(done.get("finished").asInt()).isEqualTo(BATCH);
                assertThat(done.get("moves").findValuesAsString("to"))
                        .hasSize(BATCH)
                        .containsOnly("100");
                return null;
            });
        }
    }

    private Path save(BenchmarkSubmissions.Entrant entrant) throws IOException {
        return Shell.save(Files.createTempDirectory(folder, "entrant"), entrant.upload());
    }

    private void compare(
            String title, String assignment, Supplier<BenchmarkSubmissions.Entrant> supply, Side pathmark, int warmUp)
            throws Exception {
        for (int run = 0; run < warmUp; run++) {
            BenchmarkSubmissions.Entrant entrant = supply.get();
            pathmark.grade(entrant, save(entrant));
        }
        Stopwatch ours = new Stopwatch();
        Stopwatch usual = new Stopwatch();
        for (int pair = 0; pair < (warmUp == WARM_UP ? PAIRS : FEWER_PAIRS); pair++) {
            BenchmarkSubmissions.Entrant entrant = supply.get();
            Path file = save(entrant);
            Thread.sleep(IDLE.toMillis());
            ours.time(() -> pathmark.grade(entrant, file));
            Thread.sleep(IDLE.toMillis());
            usual.time(() -> baselines.get(assignment).grade(file, entrant.solution()));
        }
        System.out.printf(
                "%-38s Pathmark %s, usual %s: %4.1f times%n", title, ours, usual, usual.median() / ours.median());
    }

    private void compareRates(String title, Callable<?> pathmark) throws Exception {
        Stopwatch ours = new Stopwatch();
        ours.time(pathmark::call);
        List<Callable<Void>> jobs = new ArrayList<>();
        for (int jar = 0; jar < BASELINE_BATCH; jar++) {
            Path file = save(entrants.jar());
            jobs.add(() -> {
                baselines.get(INFORMED).grade(file, "Solution");
                return null;
            });
        }
        ExecutorService cores = Executors.newFixedThreadPool(Installation.CORES);
        Stopwatch usual = new Stopwatch();
        usual.time(() -> cores.invokeAll(jobs).forEach(Futures::getUnchecked));
        cores.shutdown();
        double ourRate = 1000 * BATCH / ours.median();
        double usualRate = 1000 * BASELINE_BATCH / usual.median();
        System.out.printf(
                "%-38s Pathmark %.2f a second, usual %.2f: %4.1f times%n",
                BATCH + " jars " + title, ourRate, usualRate, ourRate / usualRate);
    }
}
