package org.pathmark.web.roster;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pathmark.course.people.People;
import org.pathmark.db.Accounts;
import org.pathmark.db.Database;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.Links;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.page.Csv;
import org.pathmark.web.page.RequestMemory;

/** A link for each of a course's people who has no password, as a table for a mail merge. */
public record Invitations(Database database, ServerAddress site) {
    /** What one person's rows and link take until the transaction ends. */
    private static final long PERSON_BYTES = 8 << 10;

    /** Links that were made before stay good, since they may have been sent already. */
    public void send(Context context, String course) {
        long issuer = Caller.viewer(context).id();
        // A large class's requests take turns here, and not at the database, where uploads would wait behind them all.
        RequestMemory.hold(
                context, PERSON_BYTES * database.reads().fetchCount(ENROLLMENT, ENROLLMENT.COURSE_ID.eq(course)));
        List<List<String>> rows = database.editAndGet(course, issuer, edit -> {
            Map<Long, AccountRecord> allowed = edit.sql()
                    .selectFrom(ACCOUNT)
                    .where(Accounts.IN_USE.not(), Accounts.isListedIn(course), Links.within(issuer))
                    .fetchMap(ACCOUNT.ID);
            Links links = new Links(edit.sql(), edit.now());
            edit.log(null, null, "Made invitation links");
            return new People(edit.sql(), course)
                    .all().stream()
                            .filter(person ->
                                    person.invited() && !person.place().dropped())
                            .map(
                                    person -> List.of(
                                            person.login(),
                                            person.name(),
                                            person.place().email().isEmpty()
                                                            && person.login().contains("@")
                                                    ? person.login()
                                                    : person.place().email(),
                                            Optional.ofNullable(allowed.get(person.id()))
                                                    .map(account ->
                                                            site.address(context) + links.issue(account, issuer))
                                                    .orElse(
                                                            "Another course lists them too, so ask an administrator to invite them")))
                            .toList();
        });
        Csv.send(context, course + "-invitations.csv", List.of("login", "name", "email", "link"), rows.stream());
    }
}
