package org.pathmark.web.roster;

import static java.util.function.Predicate.not;
import static org.pathmark.db.generated.Tables.OUTBOX;

import io.javalin.http.ConflictResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Edit;
import org.pathmark.db.Outbox;
import org.pathmark.web.mail.LinkRecipients;
import org.pathmark.web.mail.LinkRecipients.Recipient;
import org.pathmark.web.mail.MailLog;

/**
 * A course's invitations and password links while mail is on, when no instructor sees one.
 *
 * @param uninvited those with no way to sign in, to whose address no good invitation has gone
 * @param unreachable a line on each of those with no way to sign in whom mail cannot invite
 */
public record MailedLinks(List<Recipient> uninvited, List<String> unreachable, MailLog log) {
    static MailedLinks of(DSLContext sql, Membership instructor, List<Person> people, Instant now) {
        LinkRecipients recipients =
                new LinkRecipients(sql, instructor.course(), instructor.viewer().id(), people);
        Set<Map.Entry<Long, String>> invited = Set.copyOf(sql.select(OUTBOX.ACCOUNT_ID, OUTBOX.ADDRESS)
                .from(OUTBOX)
                .where(
                        OUTBOX.COURSE_ID.eq(instructor.course()),
                        OUTBOX.KIND.eq(Outbox.Kind.INVITATION.name()),
                        OUTBOX.STATE.ne(Outbox.State.FAILED.name()),
                        OUTBOX.DUE_AT.gt(now.minus(Outbox.KEPT)))
                .fetch(row -> Map.entry(row.value1(), row.value2())));
        List<Recipient> waiting = people.stream()
                .filter(person -> person.invited() && !person.place().dropped())
                .map(recipients::of)
                .toList();
        return new MailedLinks(
                waiting.stream()
                        .filter(each -> each.isReachable()
                                && !invited.contains(Map.entry(each.person().id(), each.address())))
                        .toList(),
                waiting.stream()
                        .filter(not(Recipient::isReachable))
                        .map(each -> each.person().identity() + ": " + each.obstacle())
                        .toList(),
                MailLog.of(sql, OUTBOX.COURSE_ID.eq(instructor.course())));
    }

    /** Invites all who are uninvited, and returns how many they are. */
    static int inviteAll(Edit edit, Membership instructor) {
        List<Recipient> uninvited = of(edit.sql(), instructor, new People(edit.sql(), edit.course()).all(), edit.now())
                .uninvited();
        uninvited.forEach(recipient -> queue(edit, recipient));
        return uninvited.size();
    }

    /** Sends one person a link, whether or not they have had one. */
    static void send(Edit edit, long account) {
        People people = new People(edit.sql(), edit.course());
        Recipient recipient =
                new LinkRecipients(edit.sql(), edit.course(), edit.actor(), people.all()).of(people.require(account));
        if (!recipient.isReachable()) {
            throw new ConflictResponse("No link was sent to "
                    + recipient.person().name() + ": " + recipient.obstacle() + ". An administrator can make one.");
        }
        queue(edit, recipient);
    }

    private static void queue(Edit edit, Recipient recipient) {
        Person person = recipient.person();
        edit.log(
                null,
                person.id(),
                person.invited()
                        ? "Sent an invitation to " + recipient.address()
                        : "Sent a link that sets the password");
        new Outbox(edit.sql(), edit.now())
                .add(
                        person.invited() ? Outbox.Kind.INVITATION : Outbox.Kind.RESET,
                        person.id(),
                        recipient.address(),
                        edit.course(),
                        edit.actor());
    }
}
