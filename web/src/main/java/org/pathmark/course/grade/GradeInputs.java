package org.pathmark.course.grade;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Extension;
import org.pathmark.db.generated.tables.records.AttachmentRecord;

/** Everything that some students' grades follow from, read in a fixed number of queries. */
public final class GradeInputs {
    private final DSLContext sql;
    private final Membership reader;
    private final GradingPolicy policy;
    private final Map<Long, StudentSubmissions> submissionsByAuthor;
    private final Map<Long, Transcript> known;

    /** Takes a map for transcripts that count hidden cases, which may hold some already. */
    GradeInputs(
            DSLContext sql,
            Membership reader,
            GradingPolicy policy,
            Map<Long, StudentSubmissions> submissionsByAuthor,
            Map<Long, Transcript> known) {
        this.sql = sql;
        this.reader = reader;
        this.policy = policy;
        this.submissionsByAuthor = submissionsByAuthor;
        this.known = known;
    }

    /** Reads one person. A student can read only their own. */
    public static GradeInputs of(DSLContext sql, Membership reader, long account) {
        if (account != reader.viewer().id()) {
            reader.requireStaff();
        }
        Map<GradingPolicy.Slot, Set<Long>> teams = GradingPolicy.teams(sql, reader.course(), account);
        Set<Long> people = Stream.concat(
                        Stream.of(account), teams.keySet().stream().map(GradingPolicy.Slot::account))
                .collect(toSet());
        Map<Long, StudentSubmissions> submissionsByAuthor =
                StudentSubmissions.read(sql, reader.course(), person -> person.in(people));
        return new GradeInputs(
                sql,
                reader,
                GradingPolicy.read(sql, reader, teams, person -> person.in(people)),
                submissionsByAuthor,
                new HashMap<>());
    }

    /** Returns the reader's own grades, as far as they may know them. */
    public static Transcript own(DSLContext sql, Membership reader, Instant now) {
        GradeInputs inputs = of(sql, reader, reader.viewer().id());
        return reader.isStaff()
                ? inputs.transcript(reader.viewer().id())
                : inputs.asKnownTo(reader.viewer().id(), now);
    }

    public List<CourseAssignment> courseAssignments() {
        return policy.courseAssignments();
    }

    /** Returns a student's own extension, and not a partner's. */
    public Extension extension(long account, String assignment) {
        return policy.extensions().getOrDefault(new GradingPolicy.Slot(account, assignment), Extension.NONE);
    }

    /** Returns grades that count hidden cases, for staff. */
    public Transcript transcript(long account) {
        reader.requireStaff();
        return known.computeIfAbsent(account, fresh -> transcript(account, UnaryOperator.identity()));
    }

    /** Works out the grades of all who have sent anything, so that they are at hand later. */
    public void workOutAll() {
        policy.withPartners(submissionsByAuthor.keySet()).forEach(this::transcript);
    }

    private Transcript transcript(long account, UnaryOperator<StudentAssignment> limit) {
        return Transcript.of(
                courseAssignments().stream()
                        .map(courseAssignment ->
                                limit.apply(policy.work(account, courseAssignment, submissionsByAuthor)))
                        .toList(),
                policy.settings().lateDays());
    }

    /** Returns the grade inputs that there would be if some uploads to an assignment were taken, or had other runs or times. */
    public GradeInputs with(String assignment, Collection<SubmissionSummary> uploads) {
        Map<Long, StudentSubmissions> changed = new HashMap<>(submissionsByAuthor);
        uploads.forEach(upload -> changed.put(
                upload.author(),
                changed.getOrDefault(upload.author(), StudentSubmissions.EMPTY).with(assignment, upload)));
        return changedFor(uploads.stream().map(SubmissionSummary::author).collect(toSet()), changed);
    }

    /** Does the same for some named files, which are new or have other times. */
    public GradeInputs withFiles(Collection<AttachmentRecord> files) {
        Map<Long, StudentSubmissions> changed = new HashMap<>(submissionsByAuthor);
        files.forEach(file -> changed.put(
                file.getAccountId(),
                changed.getOrDefault(file.getAccountId(), StudentSubmissions.EMPTY)
                        .with(file)));
        return changedFor(files.stream().map(AttachmentRecord::getAccountId).collect(toSet()), changed);
    }

    private GradeInputs changedFor(Set<Long> authors, Map<Long, StudentSubmissions> changed) {
        Map<Long, Transcript> same = new HashMap<>(known);
        policy.withPartners(authors).forEach(same::remove);
        return new GradeInputs(sql, reader, policy, changed, same);
    }

    /** Returns grades as their student sees them: worked out afresh from visible cases, where the rest are hidden. */
    public Transcript asKnownTo(long account, Instant now) {
        return asKnownTo(account, new HiddenCaseVisibility(sql, reader, now));
    }

    public Transcript asKnownTo(long account, HiddenCaseVisibility visibility) {
        return transcript(account, work -> work.limitedTo(visibility.disclosure(work)));
    }
}
