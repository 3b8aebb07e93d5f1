package org.pathmark.course.grade;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Revisions;

/**
 * Reads the grade inputs of whole classes. It keeps each course's last one, and works out again only the people whose
 * uploads, files, marks, extensions, groups or overrides have changed, so what it returns is as fresh as the database whichever server made the change.
 */
public final class GradeInputsCache {
    private record Kept(
            Map<Long, Long> revisions,
            Map<Long, StudentSubmissions> submissionsByAuthor,
            Set<Long> pending,
            GradingPolicy policy,
            Map<Long, Transcript> transcripts) {
        GradeInputs inputs(DSLContext sql, Membership staff) {
            return new GradeInputs(sql, staff, policy, submissionsByAuthor, transcripts);
        }
    }

    /** A class's grade inputs at one moment of a transaction, and the way to read it again after a change. */
    public record Checkpoint(GradeInputs inputs, Function<Membership, GradeInputs> again) {}

    private final Cache<String, Kept> courses = CacheBuilder.newBuilder()
            .softValues()
            .expireAfterAccess(Duration.ofDays(1))
            .build();

    public GradeInputs ofClass(DSLContext sql, Membership staff) {
        return checkpoint(sql, staff).inputs();
    }

    /** What is read again differs only by what was changed: it takes in no grading that has ended meanwhile, and is not kept. */
    public Checkpoint checkpoint(DSLContext sql, Membership staff) {
        Kept last = courses.getIfPresent(staff.requireStaff().course());
        // A first grading leaves no new revision, so whoever was waiting for one is read again too.
        Kept now = read(sql, staff, last, last == null ? Set.of() : last.pending());
        courses.put(staff.course(), now);
        return new Checkpoint(
                now.inputs(sql, staff), later -> read(sql, later, now, Set.of()).inputs(sql, later));
    }

    private static Kept read(DSLContext sql, Membership staff, @Nullable Kept last, Set<Long> unrevised) {
        String course = staff.course();
        Map<Long, Long> revisions = Revisions.read(sql, course);
        Set<Long> changed = last == null
                ? Set.of()
                : Set.copyOf(Sets.union(
                        unrevised,
                        Maps.filterEntries(
                                        revisions,
                                        now -> !now.getValue()
                                                .equals(last.revisions().get(now.getKey())))
                                .keySet()));
        Map<Long, StudentSubmissions> fresh =
                StudentSubmissions.read(sql, course, author -> last == null ? DSL.noCondition() : author.in(changed));
        GradingPolicy policy =
                GradingPolicy.read(sql, staff, GradingPolicy.teams(sql, course, null), anyone -> DSL.noCondition());
        Map<Long, StudentSubmissions> submissionsByAuthor =
                new HashMap<>(last == null ? Map.of() : last.submissionsByAuthor());
        changed.forEach(submissionsByAuthor::remove);
        submissionsByAuthor.putAll(fresh);
        Map<Long, Transcript> transcripts = new ConcurrentHashMap<>();
        if (last != null && policy.isForTheClassAs(last.policy())) {
            transcripts.putAll(last.transcripts());
            policy.withPartners(Sets.union(changed, policy.peopleChangedSince(last.policy())))
                    .forEach(transcripts::remove);
        }
        return new Kept(
                revisions,
                submissionsByAuthor,
                Set.copyOf(
                        Maps.filterValues(fresh, StudentSubmissions::hasPending).keySet()),
                policy,
                transcripts);
    }
}
