package org.pathmark.web.roster;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.pathmark.db.generated.Tables.ACCOUNT;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import io.javalin.http.BadRequestResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.course.people.UniqueId;
import org.pathmark.db.Accounts;
import org.pathmark.db.Edit;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.Identity;
import org.pathmark.lms.RosterMatcher;
import org.pathmark.report.Words;
import org.pathmark.web.access.Logins;

/**
 * What importing a roster would change.
 *
 * @param absent students whom the file does not list
 * @param skipped a sentence on each row that cannot be used
 */
public record RosterPlan(List<Change> changes, int unchanged, List<Person> absent, List<String> skipped) {
    /** One person to add or change. The caution is empty unless their account is of their own making. */
    public record Change(String login, @Nullable Enrollment before, Enrollment after, String caution) {
        public String summary() {
            Enrollment old = before;
            if (old == null) {
                return Stream.of("New " + after.role().title(), after.section(), after.studentId())
                        .filter(part -> !part.isEmpty())
                        .collect(joining(", "));
            }
            return Stream.of(
                            old.dropped() ? "back in the course" : "",
                            difference("name", old.name(), after.name()),
                            difference("role", old.role().title(), after.role().title()),
                            difference("section", old.section(), after.section()),
                            difference("email", old.email(), after.email()),
                            difference("student id", old.studentId(), after.studentId()),
                            difference("Canvas id", old.canvasId(), after.canvasId()))
                    .filter(part -> !part.isEmpty())
                    .collect(joining("; "));
        }

        private static String difference(String what, String old, String now) {
            return old.equals(now) ? "" : what + " " + (old.isEmpty() ? "" : old + " → ") + now;
        }
    }

    /** A row that cannot be used. */
    private static final class Unusable extends Exception {
        private static final long serialVersionUID = 1;

        Unusable(String reason) {
            super(reason);
        }
    }

    /** One person to import, with what to call their place in the file. Empty text leaves what is known as it is. */
    record Entry(String place, Identity identity, String section, String role) {}

    static RosterPlan of(DSLContext sql, Membership instructor, ClassList list) {
        RosterPlan plan = of(
                sql,
                instructor,
                Lists.transform(
                        list.people(),
                        listed -> new Entry(
                                "Line " + listed.row().line().number(),
                                listed.identity(),
                                listed.section(),
                                listed.role())));
        return new RosterPlan(
                plan.changes,
                plan.unchanged,
                plan.absent,
                Stream.concat(plan.skipped.stream(), list.summaries().stream()).toList());
    }

    static RosterPlan of(DSLContext sql, Membership instructor, List<Entry> entries) {
        List<Person> people = new People(sql, instructor.course()).all();
        RosterMatcher<Person> matcher = new RosterMatcher<>(people, Person::identity);
        Set<String> selfMade = sql.select(ACCOUNT.LOGIN)
                .from(ACCOUNT)
                .where(ACCOUNT.SELF_MADE.isTrue())
                .fetchSet(ACCOUNT.LOGIN);
        Map<String, Change> rows = new LinkedHashMap<>();
        Map<String, String> lines = new HashMap<>();
        List<String> skipped = new ArrayList<>();
        for (Entry entry : entries) {
            Optional<Person> known = matcher.find(entry.identity());
            String login = known.map(Person::login).orElse(entry.identity().likelyLogin());
            lines.putIfAbsent(login, entry.place());
            try {
                if (known.isPresent() && isSomeoneElse(entry.identity(), known.get())) {
                    throw new Unusable(
                            entry.identity() + " has the id of " + known.get().identity() + ", but another login");
                }
                Change change = change(login, known.map(Person::place).orElse(null), entry, selfMade.contains(login));
                if (login.equals(instructor.viewer().login()) && change.after().role() != Role.INSTRUCTOR) {
                    throw new Unusable("only another instructor can change your own role");
                } else if (!rows.computeIfAbsent(login, first -> change).equals(change)) {
                    throw new Unusable(login + " is on an earlier line too, which is used");
                }
            } catch (Unusable e) {
                skipped.add(entry.place() + ": " + e.getMessage() + ".");
            }
        }
        UniqueId.refusals(people, Maps.transformValues(rows, Change::after)).forEach((login, reason) -> {
            rows.remove(login);
            skipped.add(lines.get(login) + ": " + reason + ".");
        });
        List<Change> changes = rows.values().stream()
                .filter(change -> !change.after().equals(change.before()))
                .toList();
        if (people.size()
                        + changes.stream()
                                .filter(change -> change.before() == null)
                                .count()
                > ClassList.MOST_PEOPLE) {
            throw new BadRequestResponse(
                    "The course would be over the limit of " + Words.count(ClassList.MOST_PEOPLE, "member") + ".");
        }
        return new RosterPlan(
                changes,
                rows.size() - changes.size(),
                people.stream()
                        .filter(person -> person.place().isActive(Role.STUDENT) && !lines.containsKey(person.login()))
                        .toList(),
                skipped);
    }

    /** Tells whether a row gives a login, and shares only an id with the person that it found. */
    private static boolean isSomeoneElse(Identity given, Person known) {
        Function<Identity, Set<String>> logins = identity -> Stream.of(identity.login(), identity.email())
                .filter(key -> !key.isEmpty())
                .map(Identity::normalLogin)
                .collect(toSet());
        boolean loginIsAnId = Identity.sameNumber(known.login(), known.place().studentId())
                || known.login().equals("canvas-" + known.place().canvasId());
        return !logins.apply(given).isEmpty()
                && !loginIsAnId
                && Collections.disjoint(logins.apply(given), logins.apply(known.identity()))
                && !Person.fold(given.name()).equals(Person.fold(known.name()));
    }

    private static Change change(String login, @Nullable Enrollment before, Entry entry, boolean selfMade)
            throws Unusable {
        Identity given = entry.identity();
        if (!Logins.isValid(login)) {
            throw new Unusable(
                    login.isEmpty()
                            ? "there is no login, email or student id for \"" + given.name() + "\""
                            : "\"" + login + "\" cannot be a login, which has no space, comma or semicolon");
        }
        Enrollment old = requireNonNullElse(before, Enrollment.of(Role.STUDENT, login));
        if (old.dropped() && old.role().isStaff() && entry.role().isEmpty()) {
            throw new Unusable(login + " was staff when dropped. Give a role, or bring them back on their own page");
        }
        Role role = entry.role().isEmpty() ? old.role() : role(entry.role());
        if (selfMade && role.isStaff() && role != old.role()) {
            throw new Unusable(
                    "someone made the account " + login
                            + " with a join code, so nothing shows whose it is. If you know, change their role on their own page");
        }
        Enrollment after = new Enrollment(
                role,
                either(given.name(), old.name()),
                either(entry.section(), old.section()),
                either(given.email(), old.email()),
                old.studentId().endsWith(given.studentId()) && Identity.sameNumber(given.studentId(), old.studentId())
                        ? old.studentId()
                        : either(given.studentId(), old.studentId()),
                either(given.canvasId(), old.canvasId()),
                false);
        return new Change(login, before, after, selfMade ? "Made this account with a join code" : "");
    }

    private static Role role(String written) throws Unusable {
        return switch (written.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "")) {
            case "student", "learner" -> Role.STUDENT;
            case "ta", "teachingassistant", "noneditingteacher", "grader" -> Role.TA;
            case "instructor", "teacher" -> Role.INSTRUCTOR;
            default -> throw new Unusable("the role \"" + written + "\" is not student, TA or instructor");
        };
    }

    private static String either(String given, String known) {
        return given.isEmpty() ? known : given;
    }

    /** Returns a hash of the plan, by which an import knows that it does what was previewed. */
    public String digest() {
        return Hashing.sha256()
                .hashUnencodedChars(changes + " " + Lists.transform(absent, Person::login))
                .toString();
    }

    void carryOut(Edit edit, boolean dropAbsent) {
        for (Change change : changes) {
            change.after()
                    .store(
                            edit,
                            new Accounts(edit.sql())
                                    .findOrCreate(change.login(), change.after().name(), edit.course()));
        }
        if (dropAbsent) {
            absent.forEach(person -> person.place().withDropped(true).store(edit, person.id()));
        }
    }
}
