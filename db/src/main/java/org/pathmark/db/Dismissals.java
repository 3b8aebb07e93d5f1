package org.pathmark.db;

import static org.pathmark.db.generated.Tables.DISMISSAL;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Records;

/** The rejections and faults that staff have taken off their desk. */
public record Dismissals(Edit edit) {
    public static Set<RunId> read(DSLContext sql, String course) {
        return Set.copyOf(sql.select(DISMISSAL.SUBMISSION_ID, DISMISSAL.ROUND)
                .from(DISMISSAL)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(DISMISSAL.SUBMISSION_ID))
                .where(SUBMISSION.COURSE_ID.eq(course))
                .fetch(Records.mapping(RunId::new)));
    }

    /** Dismisses a run, and tells whether nobody had. */
    public boolean add(RunId run) {
        if (edit.sql()
                .fetchExists(
                        DISMISSAL, DISMISSAL.SUBMISSION_ID.eq(run.submission()), DISMISSAL.ROUND.eq(run.round()))) {
            return false;
        }
        edit.sql().insertInto(DISMISSAL).values(run.submission(), run.round()).execute();
        return true;
    }
}
