package org.pathmark.db;

import static org.pathmark.db.generated.Tables.MARKING_CLAIM;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.db.generated.tables.records.MarkingClaimRecord;

/** Whose work each marker has open on one part. A claim stops nobody from marking: it only steers others past. */
public record MarkingClaims(String course, String assignment, String part) {
    private static final Duration LIFETIME = Duration.ofMinutes(15);

    /** Claims a student's work for the edit's actor, in place of any other. */
    public void take(Edit edit, long student) {
        release(edit);
        edit.sql().executeInsert(new MarkingClaimRecord(course, assignment, part, edit.actor(), student, edit.now()));
    }

    public void release(Edit edit) {
        edit.sql()
                .deleteFrom(MARKING_CLAIM)
                .where(onThisPart(), MARKING_CLAIM.MARKER_ID.eq(edit.actor()))
                .execute();
    }

    /** Returns, by marker, the student whose work each of the others has open. */
    public Map<Long, Long> ofOthers(DSLContext sql, long marker, Instant now) {
        return sql.fetch(
                        MARKING_CLAIM,
                        onThisPart(),
                        MARKING_CLAIM.MARKER_ID.ne(marker),
                        MARKING_CLAIM.CLAIMED_AT.gt(now.minus(LIFETIME)))
                .intoMap(MARKING_CLAIM.MARKER_ID, MARKING_CLAIM.ACCOUNT_ID);
    }

    private Condition onThisPart() {
        return DSL.and(
                MARKING_CLAIM.COURSE_ID.eq(course),
                MARKING_CLAIM.ASSIGNMENT_ID.eq(assignment),
                MARKING_CLAIM.PART.eq(part));
    }
}
