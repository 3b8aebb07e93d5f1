package org.pathmark.web.rerun;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import io.javalin.http.NotFoundResponse;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Removals;
import org.pathmark.db.Reruns;
import org.pathmark.db.RunStatus;
import org.pathmark.db.Runs;
import org.pathmark.db.generated.tables.records.RerunRecord;
import org.pathmark.report.Words;
import org.pathmark.web.page.ListQuery;

/**
 * A batch of runs, and how far it has come.
 *
 * @param author of its upload, if it has only one
 */
public record Rerun(
        long id,
        String course,
        Reruns.Order order,
        Reruns.State state,
        String requester,
        Instant requestedAt,
        int runs,
        int pending,
        int cancelled,
        @Nullable Long author) {
    /** Reads a course's newest reruns. */
    static List<Rerun> read(DSLContext sql, Membership staff, Condition which) {
        Function<Condition, Field<Integer>> count =
                kind -> DSL.field(DSL.selectCount().from(RUN).where(RUN.RERUN_ID.eq(RERUN.ID), kind));
        return sql.select(
                        RERUN,
                        ENROLLMENT.NAME,
                        count.apply(DSL.noCondition()),
                        count.apply(Runs.PENDING),
                        count.apply(RUN.STATUS.eq(RunStatus.CANCELLED.name())),
                        DSL.field(DSL.select(SUBMISSION.ACCOUNT_ID)
                                .from(RUN)
                                .join(SUBMISSION)
                                .on(SUBMISSION.ID.eq(RUN.SUBMISSION_ID))
                                .where(RUN.RERUN_ID.eq(RERUN.ID))
                                .limit(DSL.inline(1))))
                .from(RERUN)
                .join(ENROLLMENT)
                .on(ENROLLMENT.COURSE_ID.eq(RERUN.COURSE_ID), ENROLLMENT.ACCOUNT_ID.eq(RERUN.REQUESTED_BY))
                .where(
                        RERUN.COURSE_ID.eq(staff.requireStaff().course()),
                        Removals.isKept(RERUN.COURSE_ID, RERUN.ASSIGNMENT_ID),
                        which)
                .orderBy(RERUN.ID.desc())
                .limit(ListQuery.ROWS)
                .fetch(row -> {
                    RerunRecord rerun = row.value1();
                    return new Rerun(
                            rerun.getId(),
                            rerun.getCourseId(),
                            new Reruns.Order(
                                    rerun.getAssignmentId(),
                                    Reruns.Scope.valueOf(rerun.getScope()),
                                    rerun.getCaseId(),
                                    rerun.getSeconds(),
                                    rerun.getMegabytes()),
                            Reruns.State.valueOf(rerun.getState()),
                            row.value2(),
                            rerun.getRequestedAt(),
                            row.value3(),
                            row.value4(),
                            row.value5(),
                            row.value3() == 1 ? row.value6() : null);
                });
    }

    static Rerun require(DSLContext sql, Membership staff, long id) {
        return read(sql, staff, RERUN.ID.eq(id)).stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("This course has no such rerun."));
    }

    public String path() {
        return "/courses/" + course + "/reruns/" + id;
    }

    public boolean isRunning() {
        return pending > 0;
    }

    public int finished() {
        return runs - pending - cancelled;
    }

    /** Returns {@code running}, or else the state. */
    public String status() {
        return isRunning() ? "running" : state.name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        String cases = switch (order.scope()) {
            case FAILURES -> "Failed cases";
            case CASE -> order.caseId();
            case REGRADE -> "Regrade";
        };
        return cases + " of " + Words.count(runs, "upload")
                + (order.seconds() == null ? "" : ", " + order.seconds() + " s")
                + (order.megabytes() == null ? "" : ", " + order.megabytes() + " MiB");
    }
}
