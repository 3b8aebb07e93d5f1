package org.pathmark.course.group;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.Secrets;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Edit;
import org.pathmark.db.Groups;

/**
 * What a student does about their own group. Each step returns a sentence on what it did. An edit locks the course, so
 * what a step has checked still holds when it writes.
 */
public record GroupChanges(Edit edit, CourseAssignment courseAssignment) {
    private static final int CODE_LENGTH = 10;

    public String makeCode() {
        Candidate.refuseFor(choices().own().obstacle());
        groups().setCode(edit.actor(), Secrets.random(CODE_LENGTH));
        return "Give this code to whoever should join you.";
    }

    public String ask(String code) {
        GroupChoices choices = choices();
        GroupChoices.Joining joining = choices.withCode(code);
        if (choices.sent()
                .filter(sent -> sent.request().host() == joining.host().id())
                .isEmpty()) {
            groups().ask(edit.actor(), joining.host().id());
            log("Asked to join " + Group.logins(joining.host().members()));
        }
        return "You have asked to join. Nothing is shared until they accept.";
    }

    public String withdraw() {
        GroupChoices choices = choices();
        if (choices.sent().isPresent()) {
            groups().dropRequestsBy(Set.of(edit.actor()));
            log("Withdrew a request to join a group");
        } else if (!choices.own().isAlone()) {
            throw new RefusedException(Reason.CONFLICT, "It is too late to withdraw: you are in a group now.");
        }
        return "Your request is withdrawn.";
    }

    public String decline(long request) {
        Person joiner = received(request).joining().joiner().person();
        groups().dropRequestsBy(Set.of(joiner.id()));
        log("Declined " + joiner.login() + " as a member of a group");
        return "The request is declined.";
    }

    /** The last member to accept lets the student in. */
    public String accept(long request) {
        GroupChoices.Joining asked = received(request).joining();
        Set<Long> all = Sets.union(asked.host().team(), asked.joiner().team());
        groups().holdUploads(all);
        GroupChoices.Pending pending = received(request);
        Candidate own = pending.joining().host();
        Person joiner = pending.joining().joiner().person();
        Candidate.refuseFor(own.obstacle().or(pending.joining()::obstacle));
        Set<Long> agreed = Sets.union(Sets.intersection(pending.request().agreed(), own.team()), Set.of(own.id()));
        log("Accepted " + joiner.login() + " as a member of a group");
        if (!own.active().stream().allMatch(member -> agreed.contains(member.id()))) {
            groups().setAgreed(request, agreed);
            return "You have accepted. They join once every member has.";
        }
        List<Person> members = new People(edit.sql(), edit.course()).among(all);
        List<String> before = members.stream().map(this::grade).toList();
        groups().form(all, true);
        groups().dropRequestsTo(all.size() < courseAssignment.rules().groupSize() ? Set.of(joiner.id()) : all);
        edit.log(courseAssignment.id(), joiner.id(), "Joined the group " + Group.logins(members));
        for (int at = 0; at < members.size(); at++) {
            String after = grade(members.get(at));
            if (!after.equals(before.get(at))) {
                edit.log(
                        courseAssignment.id(),
                        members.get(at).id(),
                        "Groups. grade: " + before.get(at) + " → " + after);
            }
        }
        return "The group is made.";
    }

    public String leave() {
        groups().holdUploads(choices().own().team());
        Candidate own = choices().own();
        if (!own.isAlone()) {
            Candidate.refuseFor(own.obstacle());
            if (own.hasWork()) {
                throw new RefusedException(
                        Reason.CONFLICT, "Your group has sent work, so only an instructor can change it.");
            }
            Set<Long> rest = Sets.difference(own.team(), Set.of(own.id()));
            groups().end(own.team());
            groups().dropRequestsTo(own.team());
            if (rest.size() > 1) {
                groups().form(rest, true);
            }
            log("Left the group " + Group.logins(own.members()));
        }
        return "You work alone.";
    }

    private GroupChoices.Pending received(long request) {
        return choices().received().stream()
                .filter(pending -> pending.request().id() == request)
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        Reason.CONFLICT, "That request is no longer waiting. Open the page again to see your group."));
    }

    private String grade(Person student) {
        return GradeInputs.of(edit.sql(), new Memberships(edit.sql()).ofTheServer(edit.course()), student.id())
                .transcript(student.id())
                .on(courseAssignment.id())
                .textOrNone();
    }

    private GroupChoices choices() {
        return new GroupChoices(edit.sql(), courseAssignment, edit.actor(), edit.now());
    }

    private Groups groups() {
        return new Groups(edit, courseAssignment.id());
    }

    private void log(String what) {
        edit.log(courseAssignment.id(), edit.actor(), what);
    }
}
