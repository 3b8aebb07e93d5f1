package org.pathmark.web.rerun;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.pathmark.db.Edit;
import org.pathmark.db.Reruns;
import org.pathmark.db.Role;
import org.pathmark.db.Runs;
import org.pathmark.report.Status;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Grade;
import org.pathmark.web.grade.Ledger;
import org.pathmark.web.grade.Ledgers;
import org.pathmark.web.grade.Sent;
import org.pathmark.web.grade.Transcript;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.roster.People;
import org.pathmark.web.roster.Person;

/**
 * A finished rerun, old beside new, and what the next step would do: applying it, or undoing it if it is applied.
 *
 * @param moves the grades that this step would change
 */
public record Staging(Rerun rerun, List<Pair> pairs, List<Move> moves) {
    /**
     * One submission's run in the rerun, and the run that stood when it was asked for.
     *
     * @param standing the round that stands now
     */
    public record Pair(Person author, Sent before, Sent after, int standing) {
        /** A fault says nothing, and a rejection never takes the place of a score. */
        public boolean isUsable() {
            return after.status() == Status.GRADED
                    || (after.status() == Status.REJECTED && before.status() != Status.GRADED);
        }

        /** Tells whether another rerun has been applied or undone since, which this one knows nothing of. */
        public boolean isOvertaken() {
            return standing != before.round() && standing != after.round();
        }

        public boolean differs() {
            return before.status() != after.status() || before.score() != after.score();
        }
    }

    /** One grade that changes. */
    public record Move(Person student, Offering offering, String from, String to) {}

    static Staging of(DSLContext sql, Ledgers ledgers, Membership staff, Rerun rerun) {
        if (rerun.isRunning()) {
            return new Staging(rerun, List.of(), List.of());
        }
        Map<Long, Person> people = new People(sql, staff.course()).byId();
        var own = RUN.as("own");
        var rows = sql.select(Sent.FIELDS)
                .select(own.ROUND, SUBMISSION.ROUND)
                .from(own)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(own.SUBMISSION_ID))
                .join(RUN)
                .on(RUN.SUBMISSION_ID.eq(own.SUBMISSION_ID), RUN.ROUND.in(own.ROUND, own.BASE_ROUND))
                .where(own.RERUN_ID.eq(rerun.id()), own.STATUS.ne(Runs.CANCELLED))
                .orderBy(SUBMISSION.ID, RUN.ROUND)
                .fetch();
        List<Pair> pairs = Lists.partition(rows, 2).stream()
                .map(two -> new Pair(
                        requireNonNull(people.get(two.get(0).get(SUBMISSION.ACCOUNT_ID))),
                        Sent.of(two.get(0)),
                        Sent.of(two.get(1)),
                        two.get(0).get(SUBMISSION.ROUND)))
                .toList();
        Map<Long, Sent> next = new Staging(rerun, pairs, List.of()).next();
        return new Staging(
                rerun, pairs, next.isEmpty() ? List.of() : moves(ledgers.ofClass(sql, staff), next, people.values()));
    }

    /** Looks at every assignment, since a run that comes to be graded spends late days. */
    private static List<Move> moves(Ledger ledger, Map<Long, Sent> next, Collection<Person> people) {
        List<Move> moves = new ArrayList<>();
        for (Person person : people) {
            if (person.place().isActive(Role.STUDENT)) {
                Transcript then = ledger.transcript(person.id(), next);
                for (Grade now : ledger.transcript(person.id()).grades()) {
                    String to = then.on(now.offering().id()).textOrNone();
                    if (!to.equals(now.textOrNone())) {
                        moves.add(new Move(person, now.offering(), now.textOrNone(), to));
                    }
                }
            }
        }
        return moves;
    }

    public boolean isApplied() {
        return rerun.state() == Reruns.State.APPLIED;
    }

    /** Returns the runs that would come to stand, by submission. */
    private Map<Long, Sent> next() {
        Stream<Sent> runs = switch (rerun.state()) {
            case APPLIED ->
                pairs.stream()
                        .filter(pair -> pair.standing() == pair.after().round())
                        .map(Pair::before);
            case STAGED, UNDONE ->
                pairs.stream()
                        .filter(pair -> pair.isUsable() && !pair.isOvertaken())
                        .map(Pair::after);
            case DISCARDED -> Stream.empty();
        };
        return runs.collect(toMap(Sent::id, run -> run));
    }

    /** Takes the next step, and logs each grade that moves. */
    void carryOut(Edit edit) {
        new Reruns(edit)
                .decide(
                        rerun.id(),
                        isApplied() ? Reruns.State.UNDONE : Reruns.State.APPLIED,
                        next().values().stream().map(Sent::run).toList());
        for (Move move : moves) {
            edit.log(
                    move.offering().id(),
                    move.student().id(),
                    "Rerun " + rerun.id() + (isApplied() ? " undone" : " applied") + ". grade: " + move.from() + " → "
                            + move.to());
        }
    }
}
