package org.pathmark.web.similar;

import com.google.common.primitives.Ints;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.catalog.Starter;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.submission.Attempt;
import org.pathmark.course.submission.StoredFile;
import org.pathmark.db.Database;
import org.pathmark.intake.TemporaryFile;
import org.pathmark.intake.Upload;
import org.pathmark.similarity.Signature;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.FileResponses;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.ListQuery;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.RequestMemory;
import org.pathmark.web.page.Requested;
import org.pathmark.web.review.SourceListing;
import org.pathmark.wire.Entry;

/** The ranked pairs of one assignment, one pair side by side, and the sources for other tools. */
public record SimilarityRoutes(Pages pages, Database database, CourseAssignments courseAssignments, Reviews reviews) {
    private static final String PATH = Requested.ASSIGNMENT + "/similarity";

    /** One page of the ranking. */
    public record View(
            Membership member,
            CourseAssignment courseAssignment,
            int compared,
            boolean withSolutions,
            ListQuery.Window window,
            List<Review.Pair> pairs,
            List<Review.Ring> groups) {}

    /** One pair. */
    public record PairView(Membership member, CourseAssignment courseAssignment, List<Side> sides) {}

    private record ComparedSource(String title, String path, SourceListing listing, Signature signature) {
        Side beside(ComparedSource other, IntPredicate counts) {
            Set<Integer> theirs = Set.copyOf(Ints.asList(other.signature.hashes()));
            return new Side(
                    title,
                    path,
                    listing,
                    signature.prints().stream()
                            .filter(print -> theirs.contains(print.hash()) && counts.test(print.hash()))
                            .toList());
        }
    }

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::rank, Access.STAFF);
        routes.get(PATH + "/{one}/{other}", this::pair, Access.STAFF);
        routes.get(Requested.ASSIGNMENT + "/sources.zip", this::export, Access.STAFF);
    }

    private void rank(Context context) throws IOException {
        Membership staff = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Review review = reviews.of(staff, courseAssignment, courseAssignments.published(courseAssignment));
        ListQuery query = ListQuery.of(context);
        boolean withSolutions = !query.get("among").equals("classmates");
        List<Review.Pair> pairs = review.pairs(withSolutions);
        ListQuery.Window window = query.window(pairs.size());
        pages.render(
                context,
                "similar/ranking",
                courseAssignment.title() + ": similarity",
                new View(
                        staff,
                        courseAssignment,
                        review.submissions().size(),
                        withSolutions,
                        window,
                        window.of(pairs),
                        review.groups()));
    }

    private void pair(Context context) throws IOException {
        Membership staff = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        KeyedAssignment published = courseAssignments.published(courseAssignment);
        Review review = reviews.of(staff, courseAssignment, published);
        Optional<Sample> solution = review.solutions().stream()
                .filter(sample -> sample.name().equals(context.pathParam("other")))
                .findFirst();
        List<Attempt> attempts = (solution.isPresent() ? Stream.of("one") : Stream.of("one", "other"))
                .map(name -> Attempt.find(database, staff, Form.id(context, name), false))
                .toList();
        long heaviest = 0;
        for (Attempt attempt : attempts) {
            heaviest = Math.max(heaviest, Reviews.weight(StoredFile.of(database.reads(), attempt.id())));
        }
        RequestMemory.hold(context, SourceListing.weight(heaviest));
        ComparedSource one = source(staff, published, attempts.get(0));
        ComparedSource other = solution.isPresent()
                ? new ComparedSource(
                        Review.title(solution.get()),
                        "",
                        new SourceListing(new TreeMap<>(), "Its source is not kept on the server."),
                        review.signature(solution.get()))
                : source(staff, published, attempts.get(1));
        IntPredicate counts = solution.isPresent()
                ? hash -> !review.comparison().isStarters(hash)
                : review.telling(attempts.get(0).id(), attempts.get(1).id());
        pages.render(
                context,
                "similar/pair",
                courseAssignment.title() + ": a pair",
                new PairView(staff, courseAssignment, List.of(one.beside(other, counts), other.beside(one, counts))));
    }

    private ComparedSource source(Membership staff, KeyedAssignment published, Attempt attempt) throws IOException {
        Upload upload = StoredFile.of(database.reads(), attempt.id()).read();
        String author = new People(database.reads(), staff.course())
                .require(attempt.upload().author())
                .name();
        return new ComparedSource(
                author + ", " + staff.time(attempt.upload().at()),
                attempt.path(),
                SourceListing.of(upload),
                reviews.signature(published, upload));
    }

    private void export(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        List<ComparedSubmission> submissions = reviews.submissions(Caller.membership(context), courseAssignment);
        List<Entry> starter = Starter.files(courseAssignments.published(courseAssignment));
        TemporaryFile archive = SourceArchive.of(database.reads(), submissions, starter);
        FileResponses.sendOnce(
                Pages.attach(context, courseAssignment.id() + "-sources.zip", "application/zip"), archive);
    }
}
