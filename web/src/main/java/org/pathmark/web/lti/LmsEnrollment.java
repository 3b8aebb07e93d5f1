package org.pathmark.web.lti;

import static java.util.stream.Collectors.toCollection;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.BINDING;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.google.common.base.Suppliers;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.people.UniqueId;
import org.pathmark.db.Accounts;
import org.pathmark.db.Edit;
import org.pathmark.db.Enrollment;
import org.pathmark.db.ExternalIdentities;
import org.pathmark.db.Role;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.EnrollmentRecord;
import org.pathmark.lms.Identity;
import org.pathmark.lms.RosterMatcher;
import org.pathmark.web.access.Links;

/** Finds or makes the accounts of an LMS course's members, and enrols them. It changes no role that the course has given. */
final class LmsEnrollment {
    /** What became of one member. */
    sealed interface Outcome {}

    /** They have an account, and a place in the course. */
    record Admitted(long account, boolean added) implements Outcome {}

    /** Someone on the roster has their address or id. People can edit those in an LMS, so a match proves nothing. */
    record Resembles(Person person) implements Outcome {}

    /** They get no place. */
    record Refused(String reason) implements Outcome {}

    private final Edit edit;
    private final Connection connection;
    private final ExternalIdentities bindings;

    /** Those on the roster whom the LMS had not named when this began. */
    private final Supplier<RosterMatcher<Person>> strangers;

    private final Supplier<Set<String>> studentIds;

    LmsEnrollment(Edit edit, Connection connection) {
        this.edit = edit;
        this.connection = connection;
        bindings = new ExternalIdentities(edit.sql());
        studentIds = Suppliers.memoize(() -> new People(edit.sql(), edit.course())
                .all().stream()
                        .map(person -> UniqueId.STUDENT.of(person.place()))
                        .collect(toCollection(HashSet::new)));
        strangers = Suppliers.memoize(() -> {
            Set<Long> bound = connection.subjects(edit.sql()).keySet();
            return new RosterMatcher<>(
                    new People(edit.sql(), edit.course())
                            .all().stream()
                                    .filter(person -> !bound.contains(person.id()))
                                    .toList(),
                    Person::identity);
        });
    }

    Outcome admit(Member member) {
        Optional<EnrollmentRecord> known =
                bindings.account(connection.issuer(), member.subject()).flatMap(this::place);
        if (known.isPresent() && !known.get().getDropped()) {
            return new Admitted(known.get().getAccountId(), false);
        } else if (member.role() == null) {
            return new Refused("neither a student nor staff in the LMS");
        }
        List<Long> elsewhere = edit.sql()
                .fetch(BINDING, BINDING.ISSUER.startsWith(connection.lms()), BINDING.SUBJECT.eq(member.subject()))
                .getValues(BINDING.ACCOUNT_ID);
        Optional<Person> alike = Stream.of(
                        new Identity("", member.login(connection.lms()), "", member.sourcedId(), "", ""),
                        new Identity("", member.email(), member.email(), "", "", ""),
                        new Identity("", member.sourcedId(), "", "", "", ""))
                .flatMap(identity -> strangers.get().find(identity).stream())
                .findFirst();
        if (alike.isPresent() && !elsewhere.contains(alike.get().id())) {
            return alike.get().place().dropped() ? dropped() : new Resembles(alike.get());
        } else if (known.isPresent() && alike.isEmpty()) {
            return dropped();
        }
        Optional<Long> own = alike.map(Person::id).or(() -> elsewhere.stream().findFirst());
        String login = member.login(connection.lms());
        if (own.isEmpty() && edit.sql().fetchExists(ACCOUNT, ACCOUNT.LOGIN.eq(login), Accounts.IN_USE)) {
            return new Refused("the login " + login + " is taken, and an instructor can add it to the roster");
        }
        return enrol(member, member.role(), own.orElseGet(() -> fresh(login, member)));
    }

    /** An instructor could have listed this login ahead of time, and kept its invitation. */
    private long fresh(String login, Member member) {
        long account = new Accounts(edit.sql()).findOrCreate(login, member.title(), edit.course());
        new Tokens(edit.sql()).revokeAll(account, Tokens.Kind.LINK);
        return account;
    }

    /** Gives a member the student's account that they resemble, on an instructor's word, if nobody has used it and it is that instructor's to give. */
    boolean match(Member member, Person student) {
        boolean free = student.place().role() == Role.STUDENT
                && member.role() == Role.STUDENT
                && edit.sql()
                        .fetchExists(
                                ACCOUNT,
                                ACCOUNT.ID.eq(student.id()),
                                Accounts.IN_USE.not(),
                                Links.within(edit.actor()));
        if (free) {
            new Tokens(edit.sql()).revokeAll(student.id(), Tokens.Kind.LINK);
            bind(edit, connection, member, student.id());
        }
        return free;
    }

    static void bind(Edit edit, Connection connection, Member member, long account) {
        new ExternalIdentities(edit.sql()).replace(connection.issuer(), member.subject(), account);
        edit.log(null, account, "Is " + member.title() + " in the LMS");
    }

    private Outcome enrol(Member member, Role role, long account) {
        Optional<EnrollmentRecord> place = place(account);
        if (place.filter(EnrollmentRecord::getDropped).isPresent()) {
            return dropped();
        } else if (place.isEmpty()) {
            String studentId = studentIds.get().add(Identity.bare(member.sourcedId())) ? member.sourcedId() : "";
            new Enrollment(role, member.title(), "", member.email(), studentId, "", false).store(edit, account);
        }
        bind(edit, connection, member, account);
        return new Admitted(account, place.isEmpty());
    }

    private Optional<EnrollmentRecord> place(long account) {
        return edit.sql()
                .fetchOptional(ENROLLMENT, ENROLLMENT.COURSE_ID.eq(edit.course()), ENROLLMENT.ACCOUNT_ID.eq(account));
    }

    private static Refused dropped() {
        return new Refused("dropped from the course in Pathmark, where an instructor can undo that");
    }
}
