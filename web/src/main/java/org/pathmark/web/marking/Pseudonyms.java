package org.pathmark.web.marking;

import static org.pathmark.db.generated.Tables.ANONYMOUS_MARKING;

import com.google.common.hash.Hashing;
import org.jooq.DSLContext;
import org.pathmark.course.assignment.CourseAssignment;

/**
 * What stands for students' names on one assignment.
 *
 * @param inUse whether it is marked without names
 */
public record Pseudonyms(long salt, boolean inUse) {
    /** Without vowels, no pseudonym spells a word, and without digits, none is taken for an id. */
    private static final String LETTERS = "bcdfghjklmnpqrstvwxz";

    /** Two of 2,500 students share a pseudonym in one class of 160,000. */
    private static final int LENGTH = 9;

    static Pseudonyms read(DSLContext sql, CourseAssignment courseAssignment) {
        return sql.fetchOptional(
                        ANONYMOUS_MARKING,
                        ANONYMOUS_MARKING.COURSE_ID.eq(courseAssignment.course()),
                        ANONYMOUS_MARKING.ASSIGNMENT_ID.eq(courseAssignment.id()))
                .map(row -> new Pseudonyms(row.getSalt(), row.getInUse()))
                .orElse(new Pseudonyms(0, false));
    }

    /** Returns a student's, such as kqm-zpd-xtf. */
    String of(long student) {
        long rest = Hashing.sipHash24(salt, 0).hashLong(student).asLong() >>> 1;
        StringBuilder pseudonym = new StringBuilder();
        for (int at = 0; at < LENGTH; at++, rest /= LETTERS.length()) {
            pseudonym.append(at > 0 && at % 3 == 0 ? "-" : "").append(LETTERS.charAt((int) (rest % LETTERS.length())));
        }
        return pseudonym.toString();
    }

    /** Returns what stands for a student in an address. An id would lead to their name. */
    String address(long student) {
        return inUse ? of(student) : Long.toString(student);
    }
}
