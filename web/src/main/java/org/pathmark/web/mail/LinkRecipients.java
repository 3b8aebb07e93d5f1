package org.pathmark.web.mail;

import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ACCOUNT;

import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.pathmark.course.people.Person;
import org.pathmark.db.Accounts;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.web.access.Links;

/**
 * Where the links that one instructor asks for may be sent. An instructor writes the roster, so its address gets a link
 * only for an account that nobody has used, that opens nothing beyond their courses, and that has no address of its own.
 */
public final class LinkRecipients {
    /** Where one person's link goes. If the address is empty, the obstacle says why. */
    public record Recipient(Person person, String address, String obstacle) {
        public boolean isReachable() {
            return !address.isEmpty();
        }
    }

    private final Map<Long, AccountRecord> accounts;
    private final Set<Long> invitable;
    private final SetMultimap<String, Long> holders =
            MultimapBuilder.hashKeys().hashSetValues().build();

    /** Takes all of the course's people. */
    public LinkRecipients(DSLContext sql, String course, long instructor, List<Person> people) {
        Condition listed = Accounts.isListedIn(course);
        accounts = sql.fetch(ACCOUNT, listed).intoMap(ACCOUNT.ID);
        invitable = sql.select(ACCOUNT.ID)
                .from(ACCOUNT)
                .where(listed, takesRosterAddress(instructor))
                .fetchSet(ACCOUNT.ID);
        for (Person person : people) {
            if (!person.place().dropped() || person.place().role().isStaff()) {
                Stream.concat(
                                Stream.of(person.login(), person.place().email()),
                                Stream.ofNullable(account(person).getMailAddress()))
                        .forEach(address -> holders.put(Addresses.mailbox(address), person.id()));
            }
        }
    }

    static Condition takesRosterAddress(long instructor) {
        return Accounts.IN_USE.not().and(Links.withinCoursesOf(instructor));
    }

    private AccountRecord account(Person person) {
        return requireNonNull(accounts.get(person.id()));
    }

    public Recipient of(Person person) {
        Optional<String> own = Addresses.own(account(person));
        String obstacle = person.place().dropped()
                ? "dropped from the course"
                : !person.invited() && account(person).getPasswordHash() == null
                        ? "signs in through the campus or an LMS, with no password"
                        : own.isPresent() ? "" : obstacleToRoster(person);
        return new Recipient(
                person, obstacle.isEmpty() ? own.orElse(person.place().email()) : "", obstacle);
    }

    private String obstacleToRoster(Person person) {
        String listed = person.place().email();
        if (!person.invited()) {
            return "has confirmed no address, and the roster's cannot reset a password";
        } else if (!invitable.contains(person.id())) {
            return "another course lists them too";
        } else if (!Addresses.isValid(listed)) {
            return listed.isEmpty() ? "has no address" : "mail cannot be sent to " + listed;
        }
        return holders.get(Addresses.mailbox(listed)).size() > 1
                ? listed + " is the address of someone else in the course too"
                : "";
    }
}
