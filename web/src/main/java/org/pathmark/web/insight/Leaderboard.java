package org.pathmark.web.insight;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.pathmark.catalog.Published;
import org.pathmark.db.Role;
import org.pathmark.db.Runs;
import org.pathmark.db.Submissions;
import org.pathmark.key.Atlas;
import org.pathmark.key.Check;
import org.pathmark.report.Words;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.page.Show;
import org.pathmark.wire.Algorithm;

/** The best that each student who has chosen a nickname has done with an assignment's current edition. */
public record Leaderboard(List<Place> heuristics, List<Place> tours) {
    /** One line. Equal results share a rank. */
    public record Place(int rank, long account, String nickname, String name, String result) {}

    private record Entry(long account, String nickname, String name, Runs.Feats feats) {}

    /** Tells whether an assignment has anything to rank. */
    public static boolean suits(Published published) {
        return published.key().withoutHidden().checks().stream()
                .anyMatch(check -> check instanceof Check.OfHeuristic
                        || (check instanceof Check.OfWalk walk
                                && walk.trial().algorithm() == Algorithm.ANNEALING
                                && walk.atlas() instanceof Atlas.Plane));
    }

    static Leaderboard read(DSLContext sql, Offering offering) {
        List<Entry> entries = sql.select(
                        ENROLLMENT.ACCOUNT_ID,
                        ENROLLMENT.NICKNAME,
                        ENROLLMENT.NAME,
                        RUN.EXPANSIONS,
                        RUN.MEAN_RATIO,
                        RUN.TOUR)
                .from(ENROLLMENT)
                .join(SUBMISSION)
                .on(
                        SUBMISSION.COURSE_ID.eq(ENROLLMENT.COURSE_ID),
                        SUBMISSION.ACCOUNT_ID.eq(ENROLLMENT.ACCOUNT_ID),
                        SUBMISSION.ASSIGNMENT_ID.eq(offering.id()))
                .join(RUN)
                .on(Submissions.STANDING)
                .where(
                        ENROLLMENT.COURSE_ID.eq(offering.course()),
                        ENROLLMENT.NICKNAME.isNotNull(),
                        ENROLLMENT.ROLE.eq(Role.STUDENT.name()),
                        ENROLLMENT.DROPPED.isFalse(),
                        RUN.EDITION.eq(offering.current().number()))
                .fetch(row -> new Entry(
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        new Runs.Feats(row.value4(), row.value5(), row.value6())));
        return new Leaderboard(
                rank(
                        entries.stream().filter(entry -> entry.feats().expansions() != null),
                        comparing((Runs.Feats feats) -> requireNonNull(feats.expansions()))
                                .thenComparing(feats -> -requireNonNull(feats.meanRatio())),
                        feats -> (requireNonNull(feats.expansions()) == 0
                                        ? ""
                                        : Words.count(requireNonNull(feats.expansions()), "expansion") + ", ")
                                + Words.percent(requireNonNull(feats.meanRatio())) + " of h*"),
                rank(
                        entries.stream().filter(entry -> entry.feats().tour() != null),
                        comparing(feats -> requireNonNull(feats.tour())),
                        feats -> Show.points(feats.tour())));
    }

    /** Ties are listed by nickname, so that not even their order depends on time. */
    private static List<Place> rank(
            Stream<Entry> entries, Comparator<Runs.Feats> better, Function<Runs.Feats, String> result) {
        Set<Long> placed = new HashSet<>();
        List<Place> places = new ArrayList<>();
        Entry previous = null;
        int rank = 0;
        for (Entry entry : entries.sorted(comparing(Entry::feats, better).thenComparing(Entry::nickname))
                .toList()) {
            if (placed.add(entry.account())) {
                rank = previous != null && better.compare(previous.feats(), entry.feats()) == 0 ? rank : placed.size();
                places.add(
                        new Place(rank, entry.account(), entry.nickname(), entry.name(), result.apply(entry.feats())));
                previous = entry;
            }
        }
        return places;
    }
}
