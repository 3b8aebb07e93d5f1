package org.pathmark.web.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.group.Group;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.db.Groups;
import org.pathmark.lms.Identity;
import org.pathmark.lms.RosterMatcher;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;

/** An assignment's groups, written as lines of logins. */
public record GroupRoutes(Pages pages, Database database, CourseAssignments courseAssignments, StaffChanges changes) {
    private static final String PATH = Requested.ASSIGNMENT + "/groups";
    private static final int LONGEST_TEXT = 500_000;
    static final int LARGEST_GROUP = 50;

    /** The form. */
    public record View(
            Membership member, CourseAssignment courseAssignment, List<Group> groups, Map<Long, Person> people) {
        public List<Person> members(Group group) {
            return among(people, group.members());
        }
    }

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH, this::set, Access.INSTRUCTOR);
    }

    private void show(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        pages.render(
                context,
                "policy/groups",
                courseAssignment.title() + ": groups",
                new View(
                        Caller.membership(context),
                        courseAssignment,
                        Group.all(database.reads(), courseAssignment),
                        people(database.reads(), courseAssignment)));
    }

    private static Map<Long, Person> people(DSLContext sql, CourseAssignment courseAssignment) {
        return new People(sql, courseAssignment.course()).byId();
    }

    private static List<Person> among(Map<Long, Person> people, Set<Long> ids) {
        return ids.stream().map(id -> requireNonNull(people.get(id))).toList();
    }

    /** Groups that stay as they are stay their makers' to change. */
    private void set(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Form form = new Form(context);
        String text = form.optionalText("groups", "The list", LONGEST_TEXT);
        List<Group> known = Group.all(database.reads(), courseAssignment);
        Map<Long, Person> people = people(database.reads(), courseAssignment);
        Set<Set<Long>> listed = read(text, people.values());
        List<Set<Long>> overruled = overruled(known, listed);
        Function<Set<Long>, String> logins = team -> Group.logins(among(people, team));
        Preview further = Preview.ofNotes(overruled.stream()
                .map(team -> "This ends a group that students formed: " + logins.apply(team)
                        + ". Any of them who is in no other group is kept alone, on a line of their own.")
                .toList());
        Preview done =
                changes.make(Caller.membership(context), Confirmations.consent(context), "Groups", further, edit -> {
                    List<Group> stored = Group.all(edit.sql(), courseAssignment);
                    Set<Set<Long>> before =
                            stored.stream().map(Group::members).collect(toCollection(LinkedHashSet::new));
                    Set<Set<Long>> after = withAlone(listed, overruled);
                    form.requireCurrent("the groups", stored, before.equals(after));
                    if (!overruled(stored, listed).equals(overruled)) {
                        throw new ConflictResponse(
                                "Students have just changed a group, so nothing was saved. Open the page again.");
                    }
                    Groups groups = new Groups(edit, courseAssignment.id());
                    for (Set<Long> team : Sets.difference(before, after)) {
                        groups.end(team);
                        edit.log(
                                courseAssignment.id(),
                                null,
                                (team.size() > 1 ? "Ended the group " : "No longer kept alone: ") + logins.apply(team));
                    }
                    for (Set<Long> team : Sets.difference(after, before)) {
                        groups.form(team, false);
                        edit.log(
                                courseAssignment.id(),
                                null,
                                (team.size() > 1 ? "Made the group " : "Kept alone: ") + logins.apply(team));
                    }
                });
        Confirmations.finish(context, done, context.path());
    }

    /** Returns the groups that students formed, and that a list leaves out or changes. */
    private static List<Set<Long>> overruled(List<Group> groups, Set<Set<Long>> listed) {
        return groups.stream()
                .filter(group -> group.selfMade() && !listed.contains(group.members()))
                .map(Group::members)
                .toList();
    }

    /** Students whom an instructor has parted could otherwise join again at once, or take what they have read elsewhere. */
    private static Set<Set<Long>> withAlone(Set<Set<Long>> listed, List<Set<Long>> parted) {
        Set<Long> placed = listed.stream().flatMap(Set::stream).collect(toSet());
        Set<Set<Long>> all = new LinkedHashSet<>(listed);
        parted.forEach(team -> Sets.difference(team, placed).forEach(student -> all.add(Set.of(student))));
        return all;
    }

    private static Set<Set<Long>> read(String text, Collection<Person> people) {
        RosterMatcher<Person> students = new RosterMatcher<>(people, Person::identity);
        Set<Long> placed = new HashSet<>();
        Set<Set<Long>> teams = new LinkedHashSet<>();
        List<String> lines = text.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            String where = "Line " + (at + 1) + ": ";
            Set<Long> team = new TreeSet<>();
            for (String word :
                    Splitter.onPattern("[\\s\\p{Z},;]").omitEmptyStrings().split(lines.get(at))) {
                Person student = students.find(new Identity("", word, "", word, "", ""))
                        .orElseThrow(() ->
                                new BadRequestResponse(where + "no student has the login, email or id " + word + "."));
                if (team.add(student.id()) && !placed.add(student.id())) {
                    throw new BadRequestResponse(where + student.login() + " is in an earlier group too.");
                }
            }
            if (team.size() > LARGEST_GROUP) {
                throw new BadRequestResponse(where + "a group is over the limit of " + LARGEST_GROUP
                        + " students. Put each group on a line of its own.");
            } else if (!team.isEmpty()) {
                teams.add(team);
            }
        }
        return teams;
    }
}
