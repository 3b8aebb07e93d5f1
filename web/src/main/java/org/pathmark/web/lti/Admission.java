package org.pathmark.web.lti;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.pathmark.db.Accounts;
import org.pathmark.db.Bindings;
import org.pathmark.db.Edit;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.generated.tables.records.EnrollmentRecord;
import org.pathmark.lms.Identity;
import org.pathmark.lms.Register;
import org.pathmark.web.access.Links;
import org.pathmark.web.roster.People;
import org.pathmark.web.roster.Person;

/** Finds or makes the accounts of an LMS course's members, and enrols them. It changes no role that the course has given. */
final class Admission {
    /** What became of one member. */
    sealed interface Outcome {}

    /** They have an account, and a place in the course. */
    record Admitted(long account, boolean added) implements Outcome {}

    /** The roster has someone like them, whose account they must sign in to once. */
    record Resembles(Person person) implements Outcome {}

    /** They get no place. */
    record Refused(String reason) implements Outcome {}

    private final Edit edit;
    private final Connection connection;
    private final Bindings bindings;
    private final Supplier<Register<Person>> strangers;

    Admission(Edit edit, Connection connection) {
        this.edit = edit;
        this.connection = connection;
        bindings = new Bindings(edit.sql());
        strangers = Suppliers.memoize(() -> {
            Set<Long> bound = connection.subjects(edit.sql()).keySet();
            return new Register<>(
                    new People(edit.sql(), edit.course())
                            .all().stream()
                                    .filter(person -> !bound.contains(person.id()))
                                    .toList(),
                    Person::identity);
        });
    }

    /** Admits a member. An address finds their account only if an instructor is at hand, since people can edit theirs. */
    Outcome admit(Member member, boolean byAddress) {
        Optional<Long> known = bindings.account(connection.issuer(), member.subject());
        if (known.isPresent()) {
            return enrol(member, known.get());
        } else if (member.role() == null) {
            return refusedForRole();
        }
        Optional<Person> byId =
                strangers.get().find(new Identity("", member.sourcedId(), "", member.sourcedId(), "", ""));
        Optional<Person> alike =
                byId.or(() -> strangers.get().find(new Identity("", member.email(), member.email(), "", "", "")));
        if (alike.isEmpty()) {
            long account = new Accounts(edit.sql())
                    .findOrCreate(member.login(connection.issuer()), member.title(), edit.course());
            return !edit.sql().fetchExists(ACCOUNT, ACCOUNT.ID.eq(account), Accounts.IN_USE)
                    ? enrol(member, bindings.claim(connection.issuer(), member.subject(), account))
                    : new Refused("their login, " + member.login(connection.issuer()) + ", is taken");
        } else if ((byId.isPresent() || byAddress)
                && alike.get().place().role() == Role.STUDENT
                && isFree(alike.get().id())) {
            edit.log(null, alike.get().id(), "Matched to " + member.title() + " in the LMS");
            return enrol(
                    member,
                    bindings.claim(
                            connection.issuer(), member.subject(), alike.get().id()));
        }
        return new Resembles(alike.get());
    }

    /** Tells whether nobody has used an account, and it is this course's to give away. */
    private boolean isFree(long account) {
        return edit.sql()
                .fetchExists(
                        ACCOUNT,
                        ACCOUNT.ID.eq(account),
                        Accounts.IN_USE.not(),
                        ACCOUNT.HOME_COURSE.eq(edit.course()),
                        Links.within(edit.actor()));
    }

    private Outcome enrol(Member member, long account) {
        EnrollmentRecord place = edit.sql()
                .fetchOne(ENROLLMENT, ENROLLMENT.COURSE_ID.eq(edit.course()), ENROLLMENT.ACCOUNT_ID.eq(account));
        if (place != null) {
            return place.getDropped()
                    ? new Refused("dropped from the course in Pathmark, where an instructor can undo that")
                    : new Admitted(account, false);
        } else if (member.role() == null) {
            return refusedForRole();
        }
        new Enrollment(member.role(), member.title(), "", member.email(), member.sourcedId(), "", false)
                .store(edit, account);
        return new Admitted(account, true);
    }

    private static Refused refusedForRole() {
        return new Refused("neither a student nor staff in the LMS");
    }
}
