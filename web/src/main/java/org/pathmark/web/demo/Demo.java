package org.pathmark.web.demo;

import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.RUN;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.pathmark.catalog.Published;
import org.pathmark.db.Accounts;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.db.Role;
import org.pathmark.db.Submissions;
import org.pathmark.engine.Grader;
import org.pathmark.web.access.Passwords;
import org.pathmark.web.access.Secrets;

/** Fills an installation with a small class of placeholder people, whose sample submissions are really graded. */
public final class Demo {
    public static final String COURSE_ID = "demo";

    private static final String ASSIGNMENT_ID = "informed-search";

    /** Each placeholder student's submissions, in order. */
    private static final List<List<String>> CLASS = List.of(
            List.of("Reference"),
            List.of("wrong.ManhattanWithBlank", "right.AllInFloats"),
            List.of("wrong.ConflictPerPair"),
            List.of("wrong.GoalAtGeneration"),
            List.of("wrong.NeverCools"),
            List.of("Starter"));

    /** How to sign in as one of the demo's people. */
    public record SignIn(String login, String password, String token) {}

    private record Person(String key, String name, Role role) {}

    private static final List<Person> PEOPLE = List.of(
            new Person("student", "Demo Student", Role.STUDENT),
            new Person("otherStudent", "Demo Other Student", Role.STUDENT),
            new Person("ta", "Demo TA", Role.TA),
            new Person("instructor", "Demo Instructor", Role.INSTRUCTOR));

    private final Database database;
    private final Grader grader;
    private final Submissions submissions;
    private final List<Long> samples = new ArrayList<>();

    public Demo(Database database, Grader grader, Submissions submissions) {
        this.database = database;
        this.grader = grader;
        this.submissions = submissions;
    }

    /** Makes the course unless it is there, and returns its sign-ins, which a file in the data folder keeps. */
    public Map<String, SignIn> prepare(Path data) throws IOException {
        File kept = data.resolve("demo-accounts.json").toFile();
        ObjectMapper json = new ObjectMapper();
        Optional<Long> existing = database.reads()
                .select(COURSE.SECRET)
                .from(COURSE)
                .where(COURSE.ID.eq(COURSE_ID))
                .fetchOptional(COURSE.SECRET);
        long secret = existing.orElseGet(() -> new SecureRandom().nextLong());
        Published published =
                grader.publish(grader.catalog().find(ASSIGNMENT_ID).orElseThrow(), secret);
        grader.anticipate(published);
        if (existing.isPresent()) {
            return json.readValue(kept, new TypeReference<LinkedHashMap<String, SignIn>>() {});
        }
        Map<String, SignIn> signIns = new LinkedHashMap<>();
        for (Person person : PEOPLE) {
            String login = (person.key() + "-" + Secrets.random(6)).toLowerCase(Locale.ROOT);
            signIns.put(person.key(), new SignIn(login, Secrets.random(16), Secrets.token()));
        }
        json.writeValue(kept, signIns);
        List<Long> students = database.write(sql -> createCourse(sql, published, secret, signIns));
        for (int student = 0; student < CLASS.size(); student++) {
            for (String sample : CLASS.get(student)) {
                byte[] jar = published.coursework().sample(sample).jar().content();
                samples.add(submissions.accept(
                        new Submissions.Arrival(COURSE_ID, ASSIGNMENT_ID, students.get(student), "solution.jar", jar)));
            }
        }
        return signIns;
    }

    /** Waits until the sample submissions, if they are new, have their reports. */
    public void awaitSamples() throws InterruptedException {
        while (database.reads().fetchExists(RUN, RUN.SUBMISSION_ID.in(samples), RUN.REPORT.isNull())) {
            Thread.sleep(50);
        }
    }

    private static List<Long> createCourse(
            DSLContext sql, Published published, long secret, Map<String, SignIn> signIns) {
        Accounts accounts = new Accounts(sql);
        Courses courses = new Courses(sql);
        courses.create(COURSE_ID, "Artificial Intelligence (demo)", secret);
        courses.assign(COURSE_ID, ASSIGNMENT_ID, published.coursework().title(), published.maxScore());
        for (Person person : PEOPLE) {
            SignIn signIn = requireNonNull(signIns.get(person.key()));
            long account = accounts.create(signIn.login(), person.name(), Passwords.hash(signIn.password()));
            accounts.addToken(account, Accounts.TokenKind.API, signIn.token(), null);
            courses.enroll(COURSE_ID, account, person.role());
        }
        List<Long> students = new ArrayList<>();
        for (int number = 1; number <= CLASS.size(); number++) {
            long account = accounts.create("placeholder-" + number, "Placeholder " + number, null);
            courses.enroll(COURSE_ID, account, Role.STUDENT);
            students.add(account);
        }
        return students;
    }
}
