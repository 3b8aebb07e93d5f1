package org.pathmark.course.publication;

import static org.pathmark.db.generated.Tables.DRAFT;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.course.CourseIds;
import org.pathmark.course.MemoryBudget;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.Secrets;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Consent;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.JobQueue;
import org.pathmark.db.PublicationLog;
import org.pathmark.db.generated.tables.records.DraftRecord;
import org.pathmark.engine.Grader;
import org.pathmark.intake.Rejection;
import org.pathmark.validation.Validation;

/**
 * The one way to publish an assignment, which pages, the API, the command line and the demo all take.
 *
 * <ol>
 *   <li>{@link PublicationQueue} runs one {@link Publication} at a time, and records how far it has come.
 *   <li>A {@link ProposalSource}, which is a project or a form, is read as a {@link Proposal}.
 *   <li>{@link DraftBuilder} has it validated, and stores it as a draft.
 *   <li>{@link Drafts} publishes the draft as the next version, or stages it until its instructor confirms it.
 * </ol>
 *
 * A {@link CourseCopy} starts from versions that are stored already, and goes through the same queue and validation.
 */
public final class Publisher implements AutoCloseable {
    /** Validating holds about so many copies of a project's files. */
    private static final int COPIES_IN_MEMORY = 8;

    private final Database database;
    private final Grader grader;
    private final CourseAssignments courseAssignments;
    private final PublicationQueue queue;
    private final DraftBuilder builder;
    private final Drafts drafts;

    /** Takes the name of this process, by which others tell that its publications have stopped. */
    public Publisher(
            Database database,
            Grader grader,
            CourseAssignments courseAssignments,
            StaffChanges changes,
            JobQueue jobs,
            String node) {
        this.database = database;
        this.grader = grader;
        this.courseAssignments = courseAssignments;
        queue = new PublicationQueue(database, node);
        builder = new DraftBuilder(grader.keys(), courseAssignments, database);
        drafts = new Drafts(database, courseAssignments, changes, jobs);
    }

    /** Begins to publish, and closes the source when that ends. A request that repeats an id begins nothing. */
    public Publication begin(
            Membership instructor, String id, Consent consent, ProposalSource source, @Nullable Instant release)
            throws IOException {
        return queue.begin(instructor, id, source.title(), new PublicationQueue.Task() {
            @Override
            public void run(String publication, Consumer<String> steps) throws Rejection, IOException {
                DraftRecord draft;
                MemoryBudget.Share share = MemoryBudget.await(COPIES_IN_MEMORY * source.bytes());
                try (share) {
                    steps.accept("Reading the assignment");
                    Proposal proposal = source.read(grader.intake());
                    new PublicationLog(database).describe(publication, subject(proposal.assignmentPackage()));
                    draft = builder.build(
                            instructor.course(), proposal, release, new Validation(grader, steps)::run, steps);
                }
                drafts.publishOrStage(instructor, consent, draft.with(DRAFT.PUBLICATION_ID, publication));
            }

            @Override
            public void close() throws IOException {
                source.close();
            }
        });
    }

    /** Publishes a built-in as a new assignment before it returns. Pathmark's own tests validate it, so only its key is built. */
    public void publishBuiltIn(Membership instructor, String builtIn) throws Rejection, IOException {
        AssignmentPackage unchanged = grader.catalog().find(builtIn).orElseThrow();
        queue.runHere(instructor, Secrets.token(), subject(unchanged), (publication, steps) -> {
            DraftRecord draft = builder.build(
                    instructor.course(), new Proposal(unchanged, unchanged, 0), null, grader.keys()::publish, steps);
            drafts.publishOrStage(instructor, Consent.TO_NO_EFFECT, draft.with(DRAFT.PUBLICATION_ID, publication));
        });
    }

    /** Begins to copy the instructor's course under a new id and title, with its times moved by some weeks. */
    public Publication beginCopy(
            Membership instructor, String id, Consent consent, String course, String title, int weeks)
            throws IOException {
        CourseCopy copy = new CourseCopy(
                database,
                courseAssignments,
                instructor,
                CourseAssignments.all(database.reads(), instructor.course()),
                course,
                title,
                weeks);
        CourseIds.requireFree(database.reads(), course);
        consent.require(copy.preview());
        return queue.begin(
                instructor,
                id,
                "A copy of the course, as " + course,
                (publication, steps) -> copy.make(publication, this::validateQuietly, steps));
    }

    private static String subject(AssignmentPackage assignmentPackage) {
        return assignmentPackage.title() + " (" + assignmentPackage.id() + ")";
    }

    private KeyedAssignment validateQuietly(AssignmentPackage assignmentPackage, long secret)
            throws Rejection, IOException {
        MemoryBudget.Share share =
                MemoryBudget.await(COPIES_IN_MEMORY * assignmentPackage.bundle().size());
        try (share) {
            return new Validation(grader, step -> {}).run(assignmentPackage, secret);
        }
    }

    public List<PublicationEntry> latest(Membership instructor) {
        return PublicationEntry.latest(database.reads(), instructor);
    }

    public Publication require(Membership instructor, String id) {
        return Publication.find(database.reads(), instructor, id)
                .orElseThrow(() -> new RefusedException(Reason.NOT_FOUND, "There is no such publication."));
    }

    /** Returns what a publication would do, if it is staged. */
    public Preview preview(Membership instructor, Publication publication) {
        return drafts.preview(instructor, publication);
    }

    /** Publishes a staged version, and returns its publication as it then is. */
    public Publication confirm(Membership instructor, Consent consent, Publication publication) throws IOException {
        drafts.confirm(instructor, consent, publication);
        return require(instructor, publication.id());
    }

    /** Returns the page of a version that is staged, and could still be published. */
    public Optional<String> stagedPage(Membership instructor, CourseAssignment courseAssignment) {
        return drafts.stagedPage(instructor, courseAssignment);
    }

    @Override
    public void close() {
        queue.close();
    }
}
