package org.pathmark.web.lti;

import static java.util.Comparator.comparing;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.LMS_COLUMN;
import static org.pathmark.db.generated.Tables.LMS_SCORE;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.grade.HiddenCaseVisibility;
import org.pathmark.course.grade.Transcript;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.db.LmsCourses;
import org.pathmark.db.Revisions;
import org.pathmark.db.Runs;
import org.pathmark.db.generated.tables.records.LmsColumnRecord;
import org.pathmark.db.generated.tables.records.LmsScoreRecord;
import org.pathmark.web.audit.AuditLog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps each connected LMS's gradebook equal to what students see here. It compares the two, so it follows uploads,
 * reruns, overrides, new rules and the release of hidden cases alike, and no change can be missed.
 */
public final class Passback implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Passback.class);

    /** One course has only so long a turn, and gives it up sooner if its LMS seems to be down. */
    private static final Duration TURN = Duration.ofSeconds(10);

    private static final int MOST_FAILURES_IN_A_ROW = 3;
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int LONGEST_REASON = 1000;

    /** A score that the LMS does not have yet, and what it was last told. */
    record Delivery(LmsColumnRecord column, String subject, LmsScore score, LmsScoreRecord last) {
        boolean isDue() {
            return last.getRetryAt() == null || !last.getRetryAt().isAfter(Instant.now());
        }
    }

    private final Database database;
    private final GradeInputsCache inputsCache;
    private final Services services;

    /** The change marker of each course that had nothing left to send. */
    private final Map<String, List<Object>> settled = new HashMap<>();

    public Passback(Database database, GradeInputsCache inputsCache, Services services) {
        this.database = database;
        this.inputsCache = inputsCache;
        this.services = services;
    }

    @Override
    public synchronized void run() {
        for (Connection connection : Connection.where(database.reads(), DSL.noCondition())) {
            try {
                Membership staff = new Memberships(database.reads()).ofTheServer(connection.course());
                if (staff.archived()) {
                    continue;
                }
                List<Object> changeMarker = changeMarker(staff);
                if ((!changeMarker.equals(settled.remove(staff.course())) || hasRetryDue(staff.course()))
                        && !deliver(connection, unsent(connection, staff))) {
                    continue;
                }
                settled.put(staff.course(), changeMarker);
            } catch (RuntimeException e) {
                LOG.error("Could not send the grades of {}", connection.course(), e);
            }
        }
    }

    private boolean hasRetryDue(String course) {
        return database.reads()
                .fetchExists(DSL.selectOne()
                        .from(LMS_SCORE)
                        .join(ENROLLMENT)
                        .on(ENROLLMENT.COURSE_ID.eq(course), ENROLLMENT.ACCOUNT_ID.eq(LMS_SCORE.ACCOUNT_ID))
                        .where(
                                LMS_SCORE.RETRY_AT.le(Instant.now()),
                                LmsCourses.ofCourse(course),
                                ENROLLMENT.DROPPED.isFalse()));
    }

    /** Returns a value that changes whenever a grade could. Every edit is in the audit log, which leaves uploads, gradings in either of their phases, and time passing. */
    private List<Object> changeMarker(Membership staff) {
        DSLContext sql = database.reads();
        String course = staff.course();
        Instant now = database.now();
        HiddenCaseVisibility visibility = new HiddenCaseVisibility(sql, staff, now);
        return List.of(
                new AuditLog(sql, course).lastId(),
                Revisions.read(sql, course).hashCode(),
                sql.fetchValues(DSL.select(DSL.when(RUN.VISIBLE_DONE.isTrue(), RUN.SUBMISSION_ID.neg())
                                .otherwise(RUN.SUBMISSION_ID))
                        .from(RUN)
                        .where(
                                Runs.PENDING,
                                RUN.ROUND.eq(0),
                                DSL.field(DSL.select(SUBMISSION.COURSE_ID)
                                                .from(SUBMISSION)
                                                .where(SUBMISSION.ID.eq(RUN.SUBMISSION_ID)))
                                        .eq(course))),
                CourseAssignments.all(sql, course).stream()
                        .map(courseAssignment -> List.of(
                                courseAssignment.isReleasedAt(now), visibility.closingsPassed(courseAssignment)))
                        .toList());
    }

    List<Delivery> unsent(Connection connection, Membership staff) {
        DSLContext sql = database.reads();
        List<LmsColumnRecord> columns = sql.fetch(LMS_COLUMN, LMS_COLUMN.COURSE_ID.eq(staff.course()));
        Map<List<Long>, LmsScoreRecord> told = sql.fetch(LMS_SCORE, LmsCourses.ofCourse(staff.course()))
                .intoMap(row -> List.of(row.getColumnId(), row.getAccountId()));
        Map<Long, String> subjects = connection.subjects(sql);
        Instant now = database.now();
        GradeInputs inputs = inputsCache.ofClass(sql, staff);
        HiddenCaseVisibility visibility = new HiddenCaseVisibility(sql, staff, now);
        List<Delivery> unsent = new ArrayList<>();
        for (Person student : new People(sql, staff.course()).students()) {
            String subject = subjects.get(student.id());
            if (subject != null) {
                Transcript known = inputs.asKnownTo(student.id(), visibility);
                for (LmsColumnRecord column : columns) {
                    LmsScore score = known.find(column.getAssignmentId())
                            .map(grade -> LmsScore.of(grade, now))
                            .orElse(LmsScore.NONE);
                    LmsScoreRecord last = told.getOrDefault(
                            List.of(column.getId(), student.id()),
                            new LmsScoreRecord(column.getId(), student.id(), "", 0, "", null));
                    // A delivery that seemed to fail may have arrived, so the LMS is told again even if the grade is
                    // back as it was.
                    if (last.getFailures() > 0 || !score.text().equals(last.getSent())) {
                        unsent.add(new Delivery(column, subject, score, last));
                    }
                }
            }
        }
        return unsent;
    }

    /** Tells whether every delivery that is due has been tried. */
    private boolean deliver(Connection connection, List<Delivery> unsent) {
        Stopwatch turn = Stopwatch.createStarted();
        int failuresInARow = 0;
        for (Delivery delivery : unsent.stream()
                .filter(Delivery::isDue)
                .sorted(comparing(each -> each.last().getFailures()))
                .toList()) {
            if (failuresInARow == MOST_FAILURES_IN_A_ROW || turn.elapsed().compareTo(TURN) > 0) {
                return false;
            }
            failuresInARow = send(connection, delivery) ? 0 : failuresInARow + 1;
        }
        return true;
    }

    private boolean send(Connection connection, Delivery delivery) {
        LmsScoreRecord last = delivery.last();
        try {
            services.post(
                    connection.platform(),
                    delivery.column().getUrl(),
                    delivery.subject(),
                    delivery.score(),
                    delivery.score().isNewSince(last.getSent()));
            new LmsCourses(database)
                    .record(new LmsScoreRecord(
                            last.getColumnId(),
                            last.getAccountId(),
                            delivery.score().text(),
                            0,
                            "",
                            null));
            return true;
        } catch (IOException e) {
            Duration pause =
                    Comparators.min(LONGEST_PAUSE, Duration.ofSeconds(2L << Math.min(last.getFailures(), Short.SIZE)));
            new LmsCourses(database)
                    .record(new LmsScoreRecord(
                            last.getColumnId(),
                            last.getAccountId(),
                            last.getSent(),
                            last.getFailures() + 1,
                            Ascii.truncate(String.valueOf(e.getMessage()), LONGEST_REASON, "…"),
                            Instant.now().plus(pause)));
            return false;
        }
    }
}
