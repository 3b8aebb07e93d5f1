package org.pathmark.web;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.collect.Comparators;
import com.google.common.io.ByteSource;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.jooq.TableRecord;
import org.pathmark.db.Accounts;
import org.pathmark.db.AssignmentVersions;
import org.pathmark.db.Database;
import org.pathmark.db.Enrollment;
import org.pathmark.db.Role;
import org.pathmark.db.Rules;
import org.pathmark.db.SeededVersions;
import org.pathmark.db.StoredFiles;
import org.pathmark.db.generated.tables.records.EditionRecord;
import org.pathmark.db.generated.tables.records.ReportRecord;
import org.pathmark.db.generated.tables.records.RunRecord;
import org.pathmark.db.generated.tables.records.SubmissionRecord;

/** Grows the demo course to 10 assignments, with 4 uploads by each student to each. The reports are the demo's, repeated. */
final class LargeClass {
    static final int ASSIGNMENTS = 10;
    private static final int UPLOADS = 4;

    private LargeClass() {}

    static void fill(Database database, int students) {
        DSLContext sql = database.reads();
        Random random = new Random(1);
        Instant now = database.now();
        EditionRecord version = sql.fetchSingle(EDITION);
        byte[] bundle = StoredFiles.read(sql, version.getContentHash());
        List<SubmissionRecord> samples = sql.fetch(SUBMISSION);
        Map<Long, RunRecord> runs = sql.fetch(RUN).intoMap(RUN.SUBMISSION_ID);
        Map<Long, ReportRecord> reports = sql.fetch(REPORT).intoMap(REPORT.SUBMISSION_ID);
        database.edit(
                "demo",
                version.getPublishedBy(),
                edit -> IntStream.range(0, students)
                        .forEach(at -> new Enrollment(
                                        Role.STUDENT,
                                        "Placeholder, Number " + at,
                                        "Section " + at % 12,
                                        "",
                                        "00" + at,
                                        "" + (1000 + at),
                                        false)
                                .store(edit, new Accounts(edit.sql()).create("number-" + at, "Placeholder", null))));
        List<Long> people = sql.select(ENROLLMENT.ACCOUNT_ID)
                .from(ENROLLMENT)
                .where(ENROLLMENT.ROLE.eq("STUDENT"))
                .fetch(ENROLLMENT.ACCOUNT_ID);
        long id = 1_000_000;
        for (int number = 1; number <= ASSIGNMENTS; number++) {
            String assignment = "hw" + number;
            Instant due =
                    now.plus(Duration.ofDays(7L * (number - ASSIGNMENTS) + 1)).truncatedTo(ChronoUnit.HOURS);
            SeededVersions.add(
                    database,
                    "demo",
                    version.getPublishedBy(),
                    new AssignmentVersions.Draft(
                            assignment,
                            "Homework " + number,
                            100,
                            version.getVisibleMaxScore(),
                            "HINTS",
                            ByteSource.wrap(bundle),
                            sql.fetchValues(ASSIGNMENT.SECRET).get(0)),
                    new Rules(null, due, due.plus(Duration.ofDays(3)), 10, null, null, null, Rules.Counting.LATEST, 1));
            List<TableRecord<?>> rows = new ArrayList<>();
            for (long student : people) {
                for (int upload = 0; upload < UPLOADS; upload++) {
                    SubmissionRecord sample = samples.get(random.nextInt(samples.size()));
                    Instant at = Comparators.min(now, due.plus(Duration.ofMinutes((long)
                            (60 + 2400 * Math.log(random.nextDouble())))));
                    rows.add(new SubmissionRecord(
                            ++id,
                            "demo",
                            assignment,
                            student,
                            sample.getFileName(),
                            sample.getContentHash(),
                            at,
                            "STUDENT",
                            sample.getSize(),
                            0,
                            "TAKEN",
                            "EXACT"));
                    rows.add(runs.get(sample.getId()).into(RUN).with(RUN.SUBMISSION_ID, id));
                    rows.add(reports.get(sample.getId()).into(REPORT).with(REPORT.SUBMISSION_ID, id));
                }
            }
            rows.forEach(row -> row.touched(true));
            database.write(transaction -> transaction.batchInsert(rows).execute());
        }
    }
}
