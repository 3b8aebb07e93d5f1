package org.pathmark.installation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.RUN;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import org.jooq.DSLContext;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Starter;
import org.pathmark.course.Secrets;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.Passwords;
import org.pathmark.course.people.Viewer;
import org.pathmark.course.publication.Publisher;
import org.pathmark.db.Accounts;
import org.pathmark.db.Courses;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.Runs;
import org.pathmark.db.Submissions;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.engine.Grader;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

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
            List.of(Starter.FILE));

    private static final String PLACEHOLDER = "placeholder-";

    /** How to sign in as one of the demo's people. */
    public record SignIn(String login, String password, String token) {}

    private record DemoPerson(String key, String name, Role role) {}

    private static final List<DemoPerson> PEOPLE = List.of(
            new DemoPerson("student", "Demo Student", Role.STUDENT),
            new DemoPerson("otherStudent", "Demo Other Student", Role.STUDENT),
            new DemoPerson("ta", "Demo TA", Role.TA),
            new DemoPerson("instructor", "Demo Instructor", Role.INSTRUCTOR));

    private final Database database;
    private final Grader grader;
    private final CourseAssignments courseAssignments;

    private final Publisher publisher;
    private final Submissions submissions;
    private final List<Long> samples = new ArrayList<>();

    public Demo(
            Database database,
            Grader grader,
            CourseAssignments courseAssignments,
            Publisher publisher,
            Submissions submissions) {
        this.publisher = publisher;
        this.courseAssignments = courseAssignments;
        this.database = database;
        this.grader = grader;
        this.submissions = submissions;
    }

    /** Makes the course unless it is there, and returns its sign-ins, which a file in the data folder keeps. */
    public Map<String, SignIn> prepare(Path data) throws IOException {
        Path kept = data.resolve("demo-accounts.json");
        JsonMapper json = JsonMapper.shared();
        if (!database.reads().fetchExists(COURSE, COURSE.ID.eq(COURSE_ID))) {
            Map<String, SignIn> signIns = new LinkedHashMap<>();
            for (DemoPerson person : PEOPLE) {
                String login = (person.key() + "-" + Secrets.random(6)).toLowerCase(Locale.ROOT);
                signIns.put(person.key(), new SignIn(login, Secrets.random(16), Secrets.token()));
            }
            Files.write(kept, json.writeValueAsBytes(signIns));
            database.write(sql -> createCourse(sql, signIns));
        }
        Map<String, SignIn> signIns =
                json.readValue(Files.readAllBytes(kept), new TypeReference<LinkedHashMap<String, SignIn>>() {});
        if (courseAssignments.isFree(COURSE_ID, ASSIGNMENT_ID)) {
            publish(requireNonNull(signIns.get("instructor")).login());
            submitSamples(published());
        }
        return signIns;
    }

    private void publish(String login) throws IOException {
        AccountRecord account = database.reads().fetchSingle(ACCOUNT, ACCOUNT.LOGIN.eq(login));
        Viewer instructor = new Viewer(account.getId(), login, account.getName(), account.getAdmin());
        try {
            publisher.publishBuiltIn(new Memberships(database.reads()).inCourse(instructor, COURSE_ID), ASSIGNMENT_ID);
        } catch (Rejection e) {
            throw new IOException(e.reason(), e);
        }
    }

    private KeyedAssignment published() throws IOException {
        return courseAssignments.published(
                courseAssignments.find(COURSE_ID, ASSIGNMENT_ID).orElseThrow());
    }

    private void submitSamples(KeyedAssignment published) throws IOException {
        for (int student = 0; student < CLASS.size(); student++) {
            for (String sample : CLASS.get(student)) {
                Upload.InMemory upload = sample.equals(Starter.FILE)
                        ? new Upload.InMemory(sample, Starter.of(published).getBytes(UTF_8))
                        : published.assignmentPackage().sample(sample).jar();
                String name = sample.equals(Starter.FILE) ? sample : "solution.jar";
                samples.add(submissions.accept(new Submissions.Arrival(
                        COURSE_ID,
                        ASSIGNMENT_ID,
                        idOf(PLACEHOLDER + (student + 1)),
                        Submissions.Origin.STUDENT,
                        name,
                        ByteSource.wrap(upload.content()),
                        database.now())));
            }
        }
    }

    /** Gets ready for the first upload, in the background. */
    public void anticipate() throws IOException {
        if (courseAssignments.find(COURSE_ID, ASSIGNMENT_ID).isPresent()) {
            grader.anticipate(published());
        }
    }

    private long idOf(String login) {
        return database.reads().fetchSingle(ACCOUNT, ACCOUNT.LOGIN.eq(login)).getId();
    }

    /** Waits until the sample submissions, if they are new, have their reports. */
    public void awaitSamples() throws InterruptedException {
        while (database.reads().fetchExists(RUN, RUN.SUBMISSION_ID.in(samples), Runs.PENDING)) {
            Thread.sleep(50);
        }
    }

    /** The instructor is the administrator too. */
    private Edit createCourse(DSLContext sql, Map<String, SignIn> signIns) {
        Accounts accounts = new Accounts(sql);
        Instant now = database.now();
        SequencedMap<DemoPerson, Long> ids = new LinkedHashMap<>();
        for (DemoPerson person : PEOPLE) {
            SignIn signIn = requireNonNull(signIns.get(person.key()));
            long account = accounts.create(signIn.login(), person.name(), Passwords.hash(signIn.password()));
            new Tokens(sql).add(signIn.token(), new Tokens.Grant(Tokens.Kind.API, account, null, "Demo", now, null));
            ids.put(person, account);
        }
        long instructor = ids.sequencedValues().getLast();
        accounts.setAdmin(instructor, true, instructor, now);
        Edit edit = Courses.create(
                sql,
                COURSE_ID,
                new Courses.Settings("Artificial Intelligence (demo)", ZoneId.systemDefault(), 3),
                instructor,
                now);
        ids.forEach(
                (person, account) -> Enrollment.of(person.role(), person.name()).store(edit, account));
        for (int number = 1; number <= CLASS.size(); number++) {
            String name = "Placeholder " + number;
            long account = accounts.findOrCreate(PLACEHOLDER + number, name, COURSE_ID);
            new Enrollment(Role.STUDENT, name, number % 2 == 1 ? "A" : "B", "", "", "", false).store(edit, account);
            new Courses(edit).setNickname(account, "Nickname " + number);
        }
        return edit;
    }
}
