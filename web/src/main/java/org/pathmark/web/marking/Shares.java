package org.pathmark.web.marking;

import static java.util.Comparator.comparing;
import static org.pathmark.db.generated.Tables.SECTION_SHARE;
import static org.pathmark.db.generated.Tables.STUDENT_SHARE;

import com.google.common.collect.Iterators;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.Record2;
import org.pathmark.db.Mark;

/**
 * Who is to mark whose work on one part. It is stored, and not worked out from the work that there is, so nothing that
 * arrives later moves anybody else's.
 *
 * @param evenly the markers among whom it is shared by student
 */
public record Shares(Map<Long, Long> byStudent, List<Long> evenly, Map<String, Long> bySection) {
    static Shares read(DSLContext sql, RequestedPart asked) {
        String course = asked.staff().course();
        String assignment = asked.courseAssignment().id();
        String part = asked.rubric().part();
        Map<Long, Long> byStudent = sql.select(STUDENT_SHARE.ACCOUNT_ID, STUDENT_SHARE.MARKER_ID)
                .from(STUDENT_SHARE)
                .where(
                        STUDENT_SHARE.COURSE_ID.eq(course),
                        STUDENT_SHARE.ASSIGNMENT_ID.eq(assignment),
                        STUDENT_SHARE.PART.eq(part))
                .fetchMap(Record2::value1, Record2::value2);
        return new Shares(
                byStudent,
                byStudent.values().stream().distinct().sorted().toList(),
                sql.fetch(
                                SECTION_SHARE,
                                SECTION_SHARE.COURSE_ID.eq(course),
                                SECTION_SHARE.ASSIGNMENT_ID.eq(assignment),
                                SECTION_SHARE.PART.eq(part))
                        .intoMap(SECTION_SHARE.SECTION, SECTION_SHARE.MARKER_ID));
    }

    /** Returns a student's marker, or {@link Work#NOBODY}. One who enrolled after an even sharing gets one by their id. */
    long markerOf(long student, String section) {
        return evenly.isEmpty()
                ? bySection.getOrDefault(section, Work.NOBODY)
                : byStudent.getOrDefault(student, evenly.get(Math.floorMod(student, evenly.size())));
    }

    /**
     * Returns a marker for each student. What one of the markers has marked stays theirs. They take in turn the unmarked
     * work, then the rest, and then the students who have no work yet.
     */
    static Map<Long, Long> deal(WorkList list, List<Long> markers) {
        Iterator<Long> turns = Iterators.cycle(markers);
        Map<Long, Long> dealt = new HashMap<>();
        for (Work work : list.works().stream()
                .sorted(comparing(each -> each.part().isMarked()))
                .toList()) {
            Mark mark = work.part().mark();
            long marker = mark != null && markers.contains(mark.marker()) ? mark.marker() : turns.next();
            work.grade().work().team().forEach(member -> dealt.put(member, marker));
        }
        list.students().forEach(student -> dealt.computeIfAbsent(student, _ -> turns.next()));
        return dealt;
    }
}
