package org.pathmark.course.group;

import static org.pathmark.db.generated.Tables.MARK;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.pathmark.course.RefusedException;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Deadline;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.StudentAssignment;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Role;
import org.pathmark.db.Submissions;

/**
 * A student who might form a group or leave one, with any group that they have now. The rules here see that neither
 * gains them time, attempts or a mark, or a look at work that they then walk away from.
 *
 * @param work as the student may know it
 * @param placed whether an instructor made their group, or keeps them alone
 * @param marked whether any of the work has a mark, released or not
 */
public record Candidate(
        long id, List<Person> members, StudentAssignment work, boolean placed, boolean marked, Instant now) {
    static Candidate read(DSLContext sql, CourseAssignment courseAssignment, long id, Instant now) {
        String course = courseAssignment.course();
        StudentAssignment work = GradeInputs.of(sql, new Memberships(sql).ofTheServer(course), id)
                .asKnownTo(id, now)
                .on(courseAssignment.id())
                .work();
        return new Candidate(
                id,
                new People(sql, course).among(work.team()),
                work,
                sql.fetchExists(
                        TEAM_MEMBER,
                        TEAM_MEMBER.COURSE_ID.eq(course),
                        TEAM_MEMBER.ACCOUNT_ID.eq(id),
                        TEAM_MEMBER.ASSIGNMENT_ID.eq(courseAssignment.id()),
                        TEAM_MEMBER.SELF_MADE.isFalse()),
                sql.fetchExists(
                        MARK,
                        MARK.COURSE_ID.eq(course),
                        MARK.ACCOUNT_ID.in(work.team()),
                        MARK.ASSIGNMENT_ID.eq(courseAssignment.id())),
                now);
    }

    public Person person() {
        return members.stream().filter(member -> member.id() == id).findFirst().orElseThrow();
    }

    Set<Long> team() {
        return work.team();
    }

    /** Returns the members who have a say in who joins, which one who is dropped has not. */
    public List<Person> active() {
        return members.stream()
                .filter(member -> member.place().isActive(Role.STUDENT))
                .toList();
    }

    public boolean isAlone() {
        return members.size() == 1;
    }

    public boolean isFull() {
        return members.size() >= work.courseAssignment().rules().groupSize();
    }

    /** Tells whether there is anything that a member could have read. A rejected upload has its source too. */
    public boolean hasWork() {
        return !work.uploads().isEmpty() || !work.written().attachments().isEmpty();
    }

    public long attemptsUsed() {
        return work.uploads().stream()
                .filter(upload -> upload.isCharged() && upload.timing() == Submissions.Timing.EXACT)
                .count();
    }

    /** Says why they cannot change their group, if they cannot. The reason may be private, and is for them alone. */
    public Optional<String> obstacle() {
        CourseAssignment courseAssignment = work.courseAssignment();
        Deadline usual =
                Deadline.of(courseAssignment.rules(), List.of(), work.deadline().zone());
        if (courseAssignment.rules().groupSize() == 1 || !active().contains(person())) {
            return onlyAnInstructor("Students do not form their own groups for this assignment");
        } else if (usual.daysLate(now) > 0) {
            return onlyAnInstructor("The class's due time has passed");
        } else if ((courseAssignment.handMarking().hasParts()
                        && courseAssignment.handMarking().released())
                || (usual.due() == null && courseAssignment.hiddenReleased())) {
            return onlyAnInstructor("The results have been released");
        } else if (placed) {
            return onlyAnInstructor(isAlone() ? "You are set to work alone" : "An instructor made your group");
        } else if (!work.deadline().equals(usual) || work.extraAttempts() > 0) {
            return onlyAnInstructor("You have an extension, which a group shares");
        } else if (marked || work.override() != null) {
            return onlyAnInstructor("Staff have begun to grade your work");
        }
        return Optional.empty();
    }

    static void refuseFor(Optional<String> obstacle) {
        if (obstacle.isPresent()) {
            throw new RefusedException(RefusedException.Reason.CONFLICT, obstacle.get());
        }
    }

    private static Optional<String> onlyAnInstructor(String reason) {
        return Optional.of(reason + ", so only an instructor can change your group.");
    }

    /** Says why a student cannot join this one, in words that both may read. */
    Optional<String> obstacleTo(Candidate joiner) {
        Integer limit = work.courseAssignment().rules().attempts();
        long used = attemptsUsed() + joiner.attemptsUsed();
        if (team().contains(joiner.id)) {
            return Optional.of("That is your own group's code. Give it to whoever should join you.");
        } else if (!joiner.isAlone()) {
            return Optional.of("A student who is in a group cannot join another.");
        } else if (isFull()) {
            return Optional.of("The group is full.");
        } else if (obstacle().isPresent() || joiner.obstacle().isPresent()) {
            return Optional.of("Only an instructor can make this group.");
        } else if (limit != null && used > limit) {
            return Optional.of("Together you have used " + used + " attempts, and a group has " + limit
                    + ". Only an instructor can make this group.");
        }
        return Optional.empty();
    }
}
