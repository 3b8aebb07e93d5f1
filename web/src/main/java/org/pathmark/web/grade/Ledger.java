package org.pathmark.web.grade;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.RULING;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Extension;
import org.pathmark.db.Ruling;
import org.pathmark.db.Submissions;
import org.pathmark.db.generated.tables.records.TeamMemberRecord;
import org.pathmark.report.Status;
import org.pathmark.web.access.Membership;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;

/** Everything that some students' grades follow from, read in a fixed number of queries. */
public final class Ledger {
    /** A person and an assignment. */
    private record Slot(long account, String assignment) {}

    /** What {@link #sent} needs, from a submission joined to one of its runs. */
    public static final List<Field<?>> SENT = List.of(
            SUBMISSION.ID,
            SUBMISSION.ACCOUNT_ID,
            SUBMISSION.ORIGIN,
            SUBMISSION.FILE_NAME,
            SUBMISSION.SUBMITTED_AT,
            RUN.ROUND,
            RUN.EDITION,
            RUN.STATUS,
            RUN.SCORE,
            RUN.VISIBLE_SCORE,
            RUN.FINISHED_AT);

    private final DSLContext sql;
    private final Membership reader;
    private final List<Offering> offerings;
    private final Map<Slot, Set<Long>> teams = new HashMap<>();
    private final Map<Slot, Extension> extensions = new HashMap<>();
    private final Map<Slot, Ruling> rulings = new HashMap<>();
    private final ListMultimap<Slot, Sent> uploads = ArrayListMultimap.create();

    /** Reads the whole class. */
    public static Ledger ofClass(DSLContext sql, Membership staff) {
        return new Ledger(sql, staff.requireStaff(), null);
    }

    /** Reads one person. A student can read only their own. */
    public static Ledger of(DSLContext sql, Membership reader, long account) {
        return new Ledger(sql, account == reader.viewer().id() ? reader : reader.requireStaff(), account);
    }

    /** Returns the reader's own grades, as far as they may know them. */
    public static Transcript own(DSLContext sql, Membership reader, Instant now) {
        Ledger ledger = of(sql, reader, reader.viewer().id());
        return reader.isStaff()
                ? ledger.transcript(reader.viewer().id())
                : ledger.asKnownTo(reader.viewer().id(), now);
    }

    private Ledger(DSLContext sql, Membership reader, @Nullable Long only) {
        this.sql = sql;
        this.reader = reader;
        String course = reader.course();
        readTeams(only);
        Set<Long> people = Stream.concat(
                        Stream.ofNullable(only), teams.keySet().stream().map(Slot::account))
                .collect(toSet());
        Function<Field<Long>, Condition> wanted = account -> only == null ? DSL.noCondition() : account.in(people);
        sql.select(SENT)
                .select(SUBMISSION.ASSIGNMENT_ID)
                .from(SUBMISSION)
                .join(RUN)
                .on(Submissions.STANDING)
                .where(SUBMISSION.COURSE_ID.eq(course), wanted.apply(SUBMISSION.ACCOUNT_ID))
                .forEach(row -> uploads.put(
                        new Slot(row.get(SUBMISSION.ACCOUNT_ID), row.get(SUBMISSION.ASSIGNMENT_ID)), sent(row)));
        sql.fetch(EXTENSION, EXTENSION.COURSE_ID.eq(course), wanted.apply(EXTENSION.ACCOUNT_ID))
                .forEach(row -> extensions.put(
                        new Slot(row.getAccountId(), row.getAssignmentId()),
                        new Extension(row.getDueAt(), row.getCloseAt(), row.getAttempts())));
        sql.fetch(RULING, RULING.COURSE_ID.eq(course), wanted.apply(RULING.ACCOUNT_ID))
                .forEach(row -> rulings.put(
                        new Slot(row.getAccountId(), row.getAssignmentId()),
                        new Ruling(row.getScore(), row.getReason())));
        // Read last, so that it has every edition that a run above was graded with.
        offerings = Offerings.all(sql, course);
    }

    private void readTeams(@Nullable Long only) {
        var own = TEAM_MEMBER.as("own");
        Map<Slot, Set<Long>> byLeader = new HashMap<>();
        var members = only == null
                ? sql.fetch(TEAM_MEMBER, TEAM_MEMBER.COURSE_ID.eq(reader.course()))
                : sql.select(TEAM_MEMBER.fields())
                        .from(own)
                        .join(TEAM_MEMBER)
                        .on(
                                TEAM_MEMBER.COURSE_ID.eq(own.COURSE_ID),
                                TEAM_MEMBER.ASSIGNMENT_ID.eq(own.ASSIGNMENT_ID),
                                TEAM_MEMBER.TEAM.eq(own.TEAM))
                        .where(own.COURSE_ID.eq(reader.course()), own.ACCOUNT_ID.eq(only))
                        .fetchInto(TEAM_MEMBER);
        for (TeamMemberRecord member : members) {
            Set<Long> team = byLeader.computeIfAbsent(
                    new Slot(member.getTeam(), member.getAssignmentId()), leader -> new TreeSet<>());
            team.add(member.getAccountId());
            teams.put(new Slot(member.getAccountId(), member.getAssignmentId()), team);
        }
    }

    public static Sent sent(org.jooq.Record row) {
        return new Sent(
                row.get(SUBMISSION.ID),
                row.get(SUBMISSION.ACCOUNT_ID),
                row.get(SUBMISSION.ORIGIN).equals(Submissions.Origin.TRIAL.name()),
                row.get(SUBMISSION.FILE_NAME),
                row.get(SUBMISSION.SUBMITTED_AT),
                row.get(RUN.ROUND),
                row.get(RUN.EDITION),
                Status.valueOf(row.get(RUN.STATUS)),
                requireNonNullElse(row.get(RUN.SCORE), 0.0),
                requireNonNullElse(row.get(RUN.VISIBLE_SCORE), 0.0),
                row.get(RUN.FINISHED_AT));
    }

    public List<Offering> offerings() {
        return offerings;
    }

    /** Returns a student's own extension, and not a partner's. */
    public Extension extension(long account, String assignment) {
        return extensions.getOrDefault(new Slot(account, assignment), Extension.NONE);
    }

    /** Returns true grades, for staff. */
    public Transcript transcript(long account) {
        return transcript(account, Map.of());
    }

    /** Returns the true grades that there would be if other runs stood. They are keyed by their submissions' ids. */
    public Transcript transcript(long account, Map<Long, Sent> instead) {
        return Transcript.of(
                offerings.stream()
                        .map(offering -> work(account, offering, instead))
                        .toList(),
                reader.requireStaff().settings().lateDays());
    }

    /** Returns grades as their student sees them: worked out afresh from visible cases, where the rest are sealed. */
    public Transcript asKnownTo(long account, Instant now) {
        Seal seal = new Seal(sql, reader, now);
        return Transcript.of(
                offerings.stream()
                        .map(offering -> work(account, offering, Map.of()))
                        .map(work -> seal.covers(work.offering()) ? work.seal() : work)
                        .toList(),
                reader.settings().lateDays());
    }

    /** A group shares its uploads, and the most that any member's extension gives. */
    private Work work(long account, Offering offering, Map<Long, Sent> instead) {
        Set<Long> team = teams.getOrDefault(new Slot(account, offering.id()), Set.of(account));
        List<Extension> granted = new ArrayList<>();
        List<Sent> sent = new ArrayList<>();
        for (long member : team) {
            Slot slot = new Slot(member, offering.id());
            Optional.ofNullable(extensions.get(slot)).ifPresent(granted::add);
            uploads.get(slot).stream()
                    .filter(upload -> member == account || !upload.trial())
                    .forEach(upload -> sent.add(instead.getOrDefault(upload.id(), upload)));
        }
        sent.sort(comparing(Sent::at).thenComparingLong(Sent::id));
        return new Work(
                offering,
                Deadline.of(offering.rules(), granted, reader.zone()),
                granted.stream().mapToInt(Extension::attempts).max().orElse(0),
                team,
                sent,
                rulings.get(new Slot(account, offering.id())),
                false);
    }
}
