package org.pathmark.web.marking;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.people.People;
import org.pathmark.db.Role;

/** All the work that needs a mark on one part, in the order of its titles. It is read at each keystroke. */
public final class WorkList {
    private static final Comparator<Work> ORDER =
            comparing(Work::title, String.CASE_INSENSITIVE_ORDER).thenComparingLong(Work::student);

    /** As little of a person as is needed, since whole ones are slow to read by the thousand. */
    private record Enrolled(long id, String name, String section, String role, boolean dropped) {
        boolean isStudent() {
            return !dropped && role.equals(Role.STUDENT.name());
        }

        boolean isStaff() {
            return !dropped && Role.valueOf(role).isStaff();
        }
    }

    private final RequestedPart asked;
    private final GradeInputs inputs;
    private final Shares shares;
    private final Map<Long, Enrolled> people = new LinkedHashMap<>();
    private final Map<Long, String> loginsOfNamesakes = new HashMap<>();
    private final List<Work> works = new ArrayList<>();

    WorkList(DSLContext sql, GradeInputsCache inputsCache, RequestedPart asked) {
        this.asked = asked;
        sql.select(ENROLLMENT.ACCOUNT_ID, ENROLLMENT.NAME, ENROLLMENT.SECTION, ENROLLMENT.ROLE, ENROLLMENT.DROPPED)
                .from(ENROLLMENT)
                .where(ENROLLMENT.COURSE_ID.eq(asked.staff().course()))
                .orderBy(ENROLLMENT.ACCOUNT_ID)
                .fetch(Records.mapping(Enrolled::new))
                .forEach(person -> people.put(person.id(), person));
        findNamesakes(sql);
        inputs = inputsCache.ofClass(sql, asked.staff());
        shares = Shares.read(sql, asked);
        Set<Long> listed = new HashSet<>();
        for (long student : students()) {
            Grade grade = grade(student);
            if (Work.needsMarking(grade) && !listed.contains(student)) {
                listed.addAll(grade.work().team());
                works.add(work(student, grade));
            }
        }
        works.sort(ORDER);
    }

    private void findNamesakes(DSLContext sql) {
        Multiset<String> names = HashMultiset.create(Collections2.transform(people.values(), Enrolled::name));
        List<Long> namesakes = people.values().stream()
                .filter(person -> names.count(person.name()) > 1)
                .map(Enrolled::id)
                .toList();
        if (!namesakes.isEmpty()) {
            new People(sql, asked.staff().course())
                    .among(namesakes)
                    .forEach(person -> loginsOfNamesakes.put(person.id(), " (" + person.login() + ")"));
        }
    }

    private Grade grade(long student) {
        return inputs.transcript(student).on(asked.courseAssignment().id());
    }

    private Work work(long student, Grade grade) {
        long marker =
                shares.markerOf(student, requireNonNull(people.get(student)).section());
        Enrolled holder = people.get(marker);
        return new Work(
                student,
                asked.pseudonyms().inUse()
                        ? asked.pseudonyms().of(student)
                        : String.join(" & ", Collections2.transform(grade.work().team(), this::name)),
                grade,
                grade.part(asked.rubric()),
                holder != null && holder.isStaff() ? marker : Work.NOBODY);
    }

    public RequestedPart asked() {
        return asked;
    }

    public Shares shares() {
        return shares;
    }

    public List<Work> works() {
        return works;
    }

    /** Returns a student's work, even if it needs no mark. */
    Work of(long student) {
        return works.stream()
                .filter(work -> work.isBy(student))
                .findFirst()
                .orElseGet(() -> work(student, grade(student)));
    }

    public boolean contains(Work work) {
        return Collections.binarySearch(works, work, ORDER) >= 0;
    }

    public List<Work> shareOf(long marker) {
        return works.stream().filter(work -> work.marker() == marker).toList();
    }

    /** Returns the share of the one who asks, or all the work if they have none. */
    public List<Work> own() {
        List<Work> share = shareOf(asked.staff().viewer().id());
        return share.isEmpty() ? works : share;
    }

    /** Returns the work before or after another in its share. */
    Optional<Work> beside(Work work, boolean after) {
        return after
                ? shareOf(work.marker()).stream()
                        .filter(other -> ORDER.compare(other, work) > 0)
                        .findFirst()
                : shareOf(work.marker()).reversed().stream()
                        .filter(other -> ORDER.compare(other, work) < 0)
                        .findFirst();
    }

    /**
     * Returns the unmarked work to go on to, the first choice first. It is one's own share, from the work that is open
     * and round to it. Others' shares follow only for a marker who is starting, or is in one of them already.
     */
    List<Work> unmarkedAfter(@Nullable Work open) {
        long own = asked.staff().viewer().id();
        return works.stream()
                .filter(WorkState.UNMARKED::includes)
                .filter(work -> open == null
                        || (work.student() != open.student() && (open.marker() != own || work.marker() == own)))
                .sorted(Comparator.<Work>comparingInt(
                                work -> work.marker() == own ? 0 : work.marker() == Work.NOBODY ? 1 : 2)
                        .thenComparing(work -> open != null && ORDER.compare(work, open) < 0))
                .toList();
    }

    List<Long> students() {
        return people.values().stream()
                .filter(Enrolled::isStudent)
                .map(Enrolled::id)
                .toList();
    }

    public List<Long> staff() {
        return people.values().stream()
                .filter(Enrolled::isStaff)
                .map(Enrolled::id)
                .toList();
    }

    /** Returns the students' sections, with the empty one if some have none. */
    public List<String> sections() {
        return people.values().stream()
                .filter(Enrolled::isStudent)
                .map(Enrolled::section)
                .distinct()
                .sorted()
                .toList();
    }

    public String name(long person) {
        Enrolled found = people.get(person);
        return found == null ? "Nobody" : found.name() + loginsOfNamesakes.getOrDefault(person, "");
    }
}
