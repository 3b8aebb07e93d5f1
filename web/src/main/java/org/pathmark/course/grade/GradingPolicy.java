package org.pathmark.course.grade;

import static java.util.stream.Collectors.toSet;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.RULING;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Courses;
import org.pathmark.db.Extension;
import org.pathmark.db.GradeOverride;
import org.pathmark.db.generated.tables.records.TeamMemberRecord;

/** All that grades follow from but uploads: the course's rules, and what instructors have arranged for single students. */
record GradingPolicy(
        Courses.Settings settings,
        List<CourseAssignment> courseAssignments,
        Map<Slot, Set<Long>> teams,
        Map<Slot, Extension> extensions,
        Map<Slot, GradeOverride> overrides) {
    /** A person and an assignment. */
    record Slot(long account, String assignment) {}

    /** Reads the groups of one person, or if that is null, of all. */
    static Map<Slot, Set<Long>> teams(DSLContext sql, String course, @Nullable Long only) {
        var own = TEAM_MEMBER.as("own");
        Map<Slot, Set<Long>> byLeader = new HashMap<>();
        Map<Slot, Set<Long>> teams = new HashMap<>();
        var members = only == null
                ? sql.fetch(TEAM_MEMBER, TEAM_MEMBER.COURSE_ID.eq(course))
                : sql.select(TEAM_MEMBER.fields())
                        .from(own)
                        .join(TEAM_MEMBER)
                        .on(
                                TEAM_MEMBER.COURSE_ID.eq(own.COURSE_ID),
                                TEAM_MEMBER.ASSIGNMENT_ID.eq(own.ASSIGNMENT_ID),
                                TEAM_MEMBER.TEAM.eq(own.TEAM))
                        .where(own.COURSE_ID.eq(course), own.ACCOUNT_ID.eq(only))
                        .fetchInto(TEAM_MEMBER);
        for (TeamMemberRecord member : members) {
            Set<Long> team = byLeader.computeIfAbsent(
                    new Slot(member.getTeam(), member.getAssignmentId()), leader -> new TreeSet<>());
            team.add(member.getAccountId());
            teams.put(new Slot(member.getAccountId(), member.getAssignmentId()), team);
        }
        return teams;
    }

    /** Reads the rest. Uploads are read before this, so that it has every version that they were graded with. */
    static GradingPolicy read(
            DSLContext sql, Membership reader, Map<Slot, Set<Long>> teams, Function<Field<Long>, Condition> wanted) {
        String course = reader.course();
        return new GradingPolicy(
                reader.settings(),
                CourseAssignments.all(sql, course),
                teams,
                sql.fetch(EXTENSION, EXTENSION.COURSE_ID.eq(course), wanted.apply(EXTENSION.ACCOUNT_ID))
                        .intoMap(row -> new Slot(row.getAccountId(), row.getAssignmentId()), Extension::of),
                sql.fetch(RULING, RULING.COURSE_ID.eq(course), wanted.apply(RULING.ACCOUNT_ID))
                        .intoMap(
                                row -> new Slot(row.getAccountId(), row.getAssignmentId()),
                                row -> new GradeOverride(row.getScore(), row.getOutOf(), row.getReason())));
    }

    /** Returns a student and any partners. */
    Set<Long> team(long account, CourseAssignment courseAssignment) {
        return teams.getOrDefault(new Slot(account, courseAssignment.id()), Set.of(account));
    }

    /** Returns some people, and all who share any assignment with one of them. */
    Set<Long> withPartners(Set<Long> people) {
        Set<Long> all = new HashSet<>(people);
        people.forEach(
                person -> courseAssignments.forEach(courseAssignment -> all.addAll(team(person, courseAssignment))));
        return all;
    }

    /** Tells whether all that holds for the whole class is the same as in another policy. */
    boolean isForTheClassAs(GradingPolicy other) {
        return settings.equals(other.settings) && courseAssignments.equals(other.courseAssignments);
    }

    /** Returns those whose own group, extension or override differs. */
    Set<Long> peopleChangedSince(GradingPolicy old) {
        return Stream.of(
                        differing(teams, old.teams),
                        differing(extensions, old.extensions),
                        differing(overrides, old.overrides))
                .flatMap(slots -> slots)
                .map(Slot::account)
                .collect(toSet());
    }

    private static <V> Stream<Slot> differing(Map<Slot, V> one, Map<Slot, V> other) {
        return Sets.symmetricDifference(one.entrySet(), other.entrySet()).stream()
                .map(Map.Entry::getKey);
    }

    /** A group shares its uploads, files and marks, and the most that any member's extension gives. */
    StudentAssignment work(
            long account, CourseAssignment courseAssignment, Map<Long, StudentSubmissions> submissionsByAuthor) {
        Set<Long> team = team(account, courseAssignment);
        List<Extension> granted = new ArrayList<>();
        List<SubmissionSummary> sent = new ArrayList<>();
        List<WrittenWork> written = new ArrayList<>();
        for (long member : team) {
            Optional.ofNullable(extensions.get(new Slot(member, courseAssignment.id())))
                    .ifPresent(granted::add);
            StudentSubmissions authored = submissionsByAuthor.getOrDefault(member, StudentSubmissions.EMPTY);
            Optional.ofNullable(authored.written().get(courseAssignment.id())).ifPresent(written::add);
            for (SubmissionSummary upload : authored.byAssignment().get(courseAssignment.id())) {
                if (member == account || !upload.trial()) {
                    sent.add(upload.timedBy(courseAssignment.rules().dueOrClose()));
                }
            }
        }
        sent.sort(Arrival.ORDER);
        return new StudentAssignment(
                courseAssignment,
                Deadline.of(courseAssignment.rules(), granted, settings.zone()),
                granted.stream().mapToInt(Extension::attempts).max().orElse(0),
                team,
                sent,
                written.isEmpty() ? WrittenWork.NONE : WrittenWork.of(written, sent),
                overrides.get(new Slot(account, courseAssignment.id())),
                Disclosure.ALL);
    }
}
