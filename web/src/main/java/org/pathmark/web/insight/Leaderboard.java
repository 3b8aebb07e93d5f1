package org.pathmark.web.insight;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.db.Role;
import org.pathmark.db.Runs;
import org.pathmark.db.Submissions;
import org.pathmark.grading.Metrics;
import org.pathmark.report.Words;

/** The best that each student who has chosen a nickname, or their group, has done with an assignment's current edition. */
public record Leaderboard(List<Place> heuristics, List<Place> tours) {
    /** One line. Equal results share a rank. */
    public record Place(int rank, long account, String nickname, String result) {}

    private record Entry(long account, String nickname, Runs.LeaderboardEntry metrics) {}

    /** Tells whether an assignment has anything to rank. */
    public static boolean suits(KeyedAssignment published) {
        return Metrics.areMeasuredBy(published.key());
    }

    static Leaderboard read(DSLContext sql, CourseAssignment courseAssignment) {
        var own = TEAM_MEMBER.as("own");
        List<Entry> entries = sql.select(
                        ENROLLMENT.ACCOUNT_ID, ENROLLMENT.NICKNAME, RUN.EXPANSIONS, RUN.MEAN_RATIO, RUN.TOUR)
                .from(ENROLLMENT)
                .leftJoin(own)
                .on(
                        own.COURSE_ID.eq(ENROLLMENT.COURSE_ID),
                        own.ACCOUNT_ID.eq(ENROLLMENT.ACCOUNT_ID),
                        own.ASSIGNMENT_ID.eq(courseAssignment.id()))
                .leftJoin(TEAM_MEMBER)
                .on(
                        TEAM_MEMBER.COURSE_ID.eq(own.COURSE_ID),
                        TEAM_MEMBER.ASSIGNMENT_ID.eq(own.ASSIGNMENT_ID),
                        TEAM_MEMBER.TEAM.eq(own.TEAM))
                .join(SUBMISSION)
                .on(
                        SUBMISSION.COURSE_ID.eq(ENROLLMENT.COURSE_ID),
                        SUBMISSION.ACCOUNT_ID.eq(DSL.coalesce(TEAM_MEMBER.ACCOUNT_ID, ENROLLMENT.ACCOUNT_ID)),
                        SUBMISSION.ASSIGNMENT_ID.eq(courseAssignment.id()))
                .join(RUN)
                .on(Submissions.STANDING)
                .where(
                        ENROLLMENT.COURSE_ID.eq(courseAssignment.course()),
                        ENROLLMENT.NICKNAME.isNotNull(),
                        ENROLLMENT.ROLE.eq(Role.STUDENT.name()),
                        ENROLLMENT.DROPPED.isFalse(),
                        SUBMISSION.ORIGIN.ne(Submissions.Origin.TRIAL.name()),
                        RUN.EDITION.eq(courseAssignment.current().number()))
                .fetch(row -> new Entry(
                        row.value1(),
                        row.value2(),
                        new Runs.LeaderboardEntry(row.value3(), row.value4(), row.value5())));
        return new Leaderboard(
                rank(
                        entries.stream().filter(entry -> entry.metrics().expansions() != null),
                        comparing((Runs.LeaderboardEntry metrics) -> requireNonNull(metrics.expansions()))
                                .thenComparingDouble(metrics -> -requireNonNull(metrics.meanRatio())),
                        metrics -> (requireNonNull(metrics.expansions()) == 0
                                        ? ""
                                        : Words.count(requireNonNull(metrics.expansions()), "expansion") + ", ")
                                + Words.percent(requireNonNull(metrics.meanRatio())) + " of h*"),
                rank(
                        entries.stream().filter(entry -> entry.metrics().tour() != null),
                        comparing(metrics -> requireNonNull(metrics.tour())),
                        metrics -> Show.points(metrics.tour())));
    }

    /** Ties are listed by nickname, so that not even their order depends on time. */
    private static List<Place> rank(
            Stream<Entry> entries,
            Comparator<Runs.LeaderboardEntry> better,
            Function<Runs.LeaderboardEntry, String> result) {
        Set<Long> placed = new HashSet<>();
        List<Place> places = new ArrayList<>();
        Entry previous = null;
        int rank = 0;
        for (Entry entry : entries.sorted(comparing(Entry::metrics, better).thenComparing(Entry::nickname))
                .toList()) {
            if (placed.add(entry.account())) {
                rank = previous != null && better.compare(previous.metrics(), entry.metrics()) == 0
                        ? rank
                        : placed.size();
                places.add(new Place(rank, entry.account(), entry.nickname(), result.apply(entry.metrics())));
                previous = entry;
            }
        }
        return places;
    }
}
