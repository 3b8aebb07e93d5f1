package org.pathmark.course.people;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.db.Accounts;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;

/** Reads a course's people, in the order of their names. */
public record People(DSLContext sql, String course) {
    public List<Person> all() {
        return where(DSL.noCondition());
    }

    public List<Person> students() {
        return where(ENROLLMENT.ROLE.eq(Role.STUDENT.name()).and(ENROLLMENT.DROPPED.isFalse()));
    }

    public List<Person> among(Collection<Long> accounts) {
        return where(ENROLLMENT.ACCOUNT_ID.in(accounts));
    }

    public Map<Long, Person> byId() {
        return Maps.uniqueIndex(all(), Person::id);
    }

    public Person require(long account) {
        return among(List.of(account)).stream()
                .findFirst()
                .orElseThrow(() -> new RefusedException(Reason.NOT_FOUND, "There is no such person in this course."));
    }

    public static List<String> sections(Collection<Person> people) {
        return people.stream()
                .map(person -> person.place().section())
                .filter(section -> !section.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    private List<Person> where(Condition condition) {
        Field<Boolean> invited = DSL.field(Accounts.IN_USE.not());
        var rows = sql.select(ENROLLMENT.fields())
                .select(ACCOUNT.LOGIN, invited, ACCOUNT.SELF_MADE)
                .from(ENROLLMENT)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(ENROLLMENT.ACCOUNT_ID))
                .where(ENROLLMENT.COURSE_ID.eq(course), condition)
                .fetch();
        Namesakes namesakes = new Namesakes(rows.getValues(ENROLLMENT.NAME));
        return rows
                .map(row -> new Person(
                        row.get(ENROLLMENT.ACCOUNT_ID),
                        row.get(ACCOUNT.LOGIN),
                        Enrollment.of(row.into(ENROLLMENT)),
                        row.get(invited),
                        row.get(ACCOUNT.SELF_MADE),
                        namesakes.share(row.get(ENROLLMENT.NAME))))
                .stream()
                .map(person -> Map.entry(Person.fold(person.name()) + "\n" + person.login(), person))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }
}
