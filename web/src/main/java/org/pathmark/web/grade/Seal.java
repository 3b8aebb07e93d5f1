package org.pathmark.web.grade;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.db.Extension;
import org.pathmark.web.access.Membership;
import org.pathmark.web.offering.Offering;

/** Says whose hidden cases are still hidden: they are until staff release them, or nobody can submit any more. */
public final class Seal {
    /** A dropped student's extension holds nothing open, unless a group has it too. */
    private static final Condition IN_FORCE = DSL.exists(DSL.selectOne()
                    .from(ENROLLMENT)
                    .where(
                            ENROLLMENT.COURSE_ID.eq(EXTENSION.COURSE_ID),
                            ENROLLMENT.ACCOUNT_ID.eq(EXTENSION.ACCOUNT_ID),
                            ENROLLMENT.DROPPED.isFalse()))
            .orExists(DSL.selectOne()
                    .from(TEAM_MEMBER)
                    .where(
                            TEAM_MEMBER.COURSE_ID.eq(EXTENSION.COURSE_ID),
                            TEAM_MEMBER.ACCOUNT_ID.eq(EXTENSION.ACCOUNT_ID),
                            TEAM_MEMBER.ASSIGNMENT_ID.eq(EXTENSION.ASSIGNMENT_ID)));

    private final ZoneId zone;
    private final Instant now;
    private final Map<String, List<Extension>> longest;

    public Seal(DSLContext sql, Membership member, Instant now) {
        this.now = now;
        zone = member.zone();
        longest = sql.select(
                        EXTENSION.ASSIGNMENT_ID,
                        DSL.max(DSL.when(EXTENSION.CLOSE_AT.isNull(), EXTENSION.DUE_AT)),
                        DSL.max(EXTENSION.CLOSE_AT))
                .from(EXTENSION)
                .where(EXTENSION.COURSE_ID.eq(member.course()), IN_FORCE)
                .groupBy(EXTENSION.ASSIGNMENT_ID)
                .fetchMap(
                        EXTENSION.ASSIGNMENT_ID,
                        row -> List.of(new Extension(row.value2(), null, 0), new Extension(null, row.value3(), 0)));
    }

    /** Returns the deadline of whoever has the longest. */
    public Deadline last(Offering offering) {
        return Deadline.of(offering.rules(), longest.getOrDefault(offering.id(), List.of()), zone);
    }

    public boolean covers(Offering offering) {
        return !offering.hiddenReleased() && !last(offering).isClosedAt(now);
    }
}
