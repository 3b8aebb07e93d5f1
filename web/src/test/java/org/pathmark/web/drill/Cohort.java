package org.pathmark.web.drill;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.db.Accounts;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.Engine;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.Rules;
import org.pathmark.db.SeededVersions;
import org.pathmark.db.Tokens;
import org.pathmark.engine.Grader;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.sandbox.Bubblewrap;
import org.pathmark.validation.Projects;
import org.pathmark.web.Client;
import org.pathmark.web.Pancakes;
import org.pathmark.web.Samples;
import org.pathmark.wire.Entry;

/** A course of placeholder students, with one small assignment, and uploads that say in their names what they score. */
final class Cohort {
    static final String COURSE_PATH = "/courses/drill";
    static final String UPLOADS = "/api" + COURSE_PATH + "/assignments/hw/submissions";
    static final String STAFF = "staff-token";
    static final List<Integer> SCORES = List.of(0, 35, 40, 75);

    /** Stands for the score of the solution whose heuristic never ends. Its A* earns 35. */
    static final int LOOP = -35;

    private static final Map<Integer, List<Entry>> CLASSES = new HashMap<>();
    private static KeyedAssignment published;

    private Cohort() {}

    /** Makes the course in an empty database. The best upload counts. */
    static synchronized void seed(Engine engine, int students) throws IOException, Rejection {
        if (published == null) {
            prepare();
        }
        try (Database database = Database.open(engine, Clock.systemUTC())) {
            long staff = database.write(sql -> {
                long account = new Accounts(sql).create("staff", "Placeholder", null);
                Edit edit = Courses.create(
                        sql, "drill", new Courses.Settings("Drill", ZoneOffset.UTC, 0), account, database.now());
                enrol(edit, account, Role.INSTRUCTOR, STAFF);
                IntStream.range(0, students)
                        .forEach(at -> enrol(
                                edit,
                                new Accounts(sql).create("s" + at, "Placeholder", null),
                                Role.STUDENT,
                                token(at)));
                return account;
            });
            SeededVersions.add(
                    database,
                    "drill",
                    staff,
                    Samples.draft(published, 0),
                    new Rules(null, null, null, 0, null, null, null, Rules.Counting.BEST, 1));
        }
    }

    private static void prepare() throws IOException, Rejection {
        try (Grader grader = new Grader(new Bubblewrap(System.getenv()), Path.of("target/drill-keys"), 0)) {
            AssignmentPackage assignmentPackage = Projects.read(Pancakes.project("hw", "2 4 1 3 5"), grader.intake())
                    .with(Map.of("secondsPerMethod", "8"));
            published = grader.keys().publish(assignmentPackage, 0);
            for (int score : Ints.concat(Ints.toArray(SCORES), new int[] {LOOP})) {
                Upload source = score == LOOP
                        ? Pancakes.solution("while (true) {}", Pancakes.SEARCH, Pancakes.MISSING)
                        : Pancakes.scoring(score);
                CLASSES.put(
                        score,
                        grader.intake()
                                .admit(source, grader.catalog().contractOf(assignmentPackage))
                                .files());
            }
        }
    }

    /** The same secret opens the API, and with a prefix, pages. */
    private static void enrol(Edit edit, long account, Role role, String token) {
        Enrollment.of(role, "Placeholder " + account).store(edit, account);
        new Tokens(edit.sql()).add(token, new Tokens.Grant(Tokens.Kind.API, account, null, "", edit.now(), null));
        new Tokens(edit.sql())
                .add("page-" + token, new Tokens.Grant(Tokens.Kind.SESSION, account, null, "", edit.now(), null));
    }

    static String token(int student) {
        return "token-" + student;
    }

    static Client client(String url, String token) {
        return new Client(url, Map.of("Cookie", "pathmark-session=page-" + token)).bearing(token);
    }

    /** Returns a jar that differs from every other, with some bytes of padding. */
    static Upload.InMemory jar(int score, long serial, int padding) {
        byte[] noise = new byte[Long.BYTES + padding];
        new Random(serial).nextBytes(noise);
        return Upload.zipOf(
                Math.abs(score) + "-" + serial + ".jar",
                Stream.concat(CLASSES.get(score).stream(), Stream.of(new Entry("noise", noise)))
                        .toList());
    }
}
