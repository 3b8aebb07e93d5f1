package org.pathmark.web.gradebook;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.pathmark.db.RunId;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Ledger;
import org.pathmark.web.grade.Ledgers;
import org.pathmark.web.grade.Sent;
import org.pathmark.web.roster.People;
import org.pathmark.web.submission.Failures;

/** Reads gradebooks, and how the uploads in them failed. */
public final class Gradebooks {
    private static final int MOST_RUNS_KEPT = 50_000;

    private final DSLContext sql;
    private final Ledgers ledgers;

    /** A finished run never changes. */
    private final Cache<RunId, Failures> failures =
            CacheBuilder.newBuilder().softValues().maximumSize(MOST_RUNS_KEPT).build();

    public Gradebooks(DSLContext sql, Ledgers ledgers) {
        this.sql = sql;
        this.ledgers = ledgers;
    }

    public Gradebook read(Membership staff) {
        Ledger ledger = ledgers.ofClass(sql, staff);
        return new Gradebook(
                ledger.offerings(),
                new People(sql, staff.course())
                        .students().stream()
                                .map(person -> new Gradebook.Row(person, ledger.transcript(person.id())))
                                .toList());
    }

    /** Returns the failures of some finished runs, by submission. */
    public Map<Long, Failures> failures(List<Sent> uploads) {
        Set<RunId> runs = uploads.stream().map(Sent::run).collect(toSet());
        Map<RunId, Failures> found = new HashMap<>(failures.getAllPresent(runs));
        Map<RunId, Failures> fresh = Failures.of(sql, Set.copyOf(Sets.difference(runs, found.keySet())));
        failures.putAll(fresh);
        found.putAll(fresh);
        return runs.stream().collect(toMap(RunId::submission, run -> requireNonNull(found.get(run))));
    }
}
