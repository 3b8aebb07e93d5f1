package org.pathmark.web.audit;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.AUDIT;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.ListQuery;
import org.pathmark.web.page.Pages;

/** A course's audit log, with a search. */
public record AuditRoutes(Pages pages, DSLContext sql) {
    private static final int MOST_WORDS = 12;

    /** One student's mark or moved grade, of which one change or one afternoon makes thousands. */
    private static final Condition SINGLE = AUDIT.WHAT.startsWith("Mark on ").or(AUDIT.WHAT.contains(". grade: "));

    /**
     * One page of the log.
     *
     * @param assignments their titles by id, with those that are removed
     */
    public record View(Membership member, ListQuery query, Map<String, String> assignments, AuditLog.Page log) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/courses/{course}/log", this::show, Access.INSTRUCTOR);
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        ListQuery query = ListQuery.of(context);
        Map<String, String> assignments = sql.selectFrom(ASSIGNMENT)
                .where(ASSIGNMENT.COURSE_ID.eq(member.course()))
                .orderBy(ASSIGNMENT.TITLE, ASSIGNMENT.ID)
                .fetchMap(ASSIGNMENT.ID, ASSIGNMENT.TITLE);
        long before = requireNonNullElse(Longs.tryParse(query.get("before")), Long.MAX_VALUE);

        Condition which = DSL.and(
                query.get("brief").isEmpty() ? DSL.noCondition() : SINGLE.not(),
                search(member, query.get("q"), assignments));
        pages.render(
                context,
                "audit/log",
                "Audit log",
                new View(
                        member,
                        query,
                        assignments,
                        new AuditLog(sql, member.course()).read(query.get("assignment"), before, which)));
    }

    /** Each word must be in a line's text, or in the name of one of its people or of its assignment. */
    private Condition search(Membership member, String typed, Map<String, String> assignments) {
        List<String> words = Splitter.onPattern("[\\s,]+").omitEmptyStrings().splitToList(typed);
        if (words.isEmpty()) {
            return DSL.noCondition();
        } else if (words.size() > MOST_WORDS) {
            throw new BadRequestResponse("Search for up to " + MOST_WORDS + " words.");
        }
        List<Person> people = new People(sql, member.course()).all();
        var admins = sql.fetch(ACCOUNT, ACCOUNT.ADMIN.isTrue());
        List<Condition> all = new ArrayList<>();
        for (String word : words) {
            all.add(DSL.or(
                    involves(Stream.concat(
                                    people.stream()
                                            .filter(person -> person.matches(word))
                                            .map(Person::id),
                                    admins.stream()
                                            .filter(admin -> has(admin.getName() + " " + admin.getLogin(), word))
                                            .map(admin -> admin.getId()))
                            .toList()),
                    AUDIT.ASSIGNMENT_ID.in(assignments.keySet().stream()
                            .filter(id -> has(id + " " + assignments.get(id), word))
                            .toList()),
                    DSL.position(DSL.lower(AUDIT.WHAT), word.toLowerCase(Locale.ROOT))
                            .gt(0)));
        }
        return DSL.and(all);
    }

    private static boolean has(String text, String word) {
        return Person.fold(text).contains(Person.fold(word));
    }

    /** H2 looks a value up in a list of constants, and goes through a list of parameters. */
    private static Condition involves(List<Long> accounts) {
        List<Field<Long>> ids = accounts.stream().<Field<Long>>map(DSL::inline).toList();
        return DSL.or(Stream.of(AUDIT.ACTOR_ID, AUDIT.SUBJECT_ID)
                .map(who -> who.isNotNull().and(who.in(ids)))
                .toList());
    }
}
