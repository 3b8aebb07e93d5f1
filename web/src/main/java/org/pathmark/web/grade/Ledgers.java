package org.pathmark.web.grade;

import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.db.Revisions;
import org.pathmark.web.access.Membership;

/**
 * Reads the ledgers of whole classes. It keeps each course's last one, and reads again only the people whose uploads
 * have changed, so what it returns is as fresh as the database whichever server made the change.
 */
public final class Ledgers {
    private record Kept(
            Map<Long, Long> revisions,
            Map<Long, Shelf> shelves,
            Set<Long> pending,
            Terms terms,
            Map<Long, Transcript> transcripts) {}

    private final Cache<String, Kept> courses = CacheBuilder.newBuilder()
            .softValues()
            .expireAfterAccess(Duration.ofDays(1))
            .build();

    public Ledger ofClass(DSLContext sql, Membership staff) {
        String course = staff.requireStaff().course();
        Map<Long, Long> revisions = Revisions.read(sql, course);
        Kept last = courses.getIfPresent(course);
        Map<Long, Shelf> fresh = Shelf.read(
                sql, course, last == null ? DSL.noCondition() : SUBMISSION.ACCOUNT_ID.in(changed(last, revisions)));
        Terms terms = Terms.read(sql, staff, Terms.teams(sql, course, null), anyone -> DSL.noCondition());
        Map<Long, Shelf> shelves = new HashMap<>(last == null ? Map.of() : last.shelves());
        shelves.putAll(fresh);
        Map<Long, Transcript> transcripts =
                new ConcurrentHashMap<>(last != null && last.terms().equals(terms) ? last.transcripts() : Map.of());
        for (long author : fresh.keySet()) {
            terms.offerings().forEach(offering -> terms.team(author, offering).forEach(transcripts::remove));
        }
        courses.put(
                course,
                new Kept(
                        revisions,
                        shelves,
                        Set.copyOf(Maps.filterValues(fresh, Shelf::hasPending).keySet()),
                        terms,
                        transcripts));
        return new Ledger(sql, staff, terms, shelves, transcripts);
    }

    /** A first grading leaves no new revision, so whoever was waiting for one is read again too. */
    private static Set<Long> changed(Kept last, Map<Long, Long> revisions) {
        return Sets.union(
                last.pending(),
                Maps.filterEntries(
                                revisions,
                                now -> !now.getValue().equals(last.revisions().get(now.getKey())))
                        .keySet());
    }
}
