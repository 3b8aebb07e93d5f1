package org.pathmark.web.submission;

import static java.util.stream.Collectors.toMap;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Report;
import org.pathmark.report.Verdict;

/**
 * The cases that a run did not pass, in brief. Pages about a whole class read these in place of reports.
 *
 * @param hints for each diagnosis, by its id
 */
public record Failures(List<Miss> misses, Map<String, String> hints) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** One case. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"id", "verdict", "score"})
    public record Miss(String id, Verdict verdict, double score) {}

    public static String write(Report report) {
        Failures brief = new Failures(
                report.failures().stream()
                        .map(result -> new Miss(result.id(), result.verdict(), result.score()))
                        .toList(),
                report.diagnoses().stream()
                        .collect(toMap(Diagnosis::id, Diagnosis::hint, (first, second) -> first, LinkedHashMap::new)));
        return JSON.valueToTree(brief).toString();
    }

    /** Reads those of some submissions' standing runs, by submission. */
    public static Map<Long, Failures> standing(DSLContext sql, Collection<Long> submissions) {
        return sql.select(SUBMISSION.ID, REPORT.FAILURES)
                .from(SUBMISSION)
                .join(REPORT)
                .on(REPORT.SUBMISSION_ID.eq(SUBMISSION.ID), REPORT.ROUND.eq(SUBMISSION.ROUND))
                .where(SUBMISSION.ID.eq(DSL.any(submissions.toArray(Long[]::new))))
                .fetchMap(SUBMISSION.ID, row -> read(row.value2()));
    }

    public static Failures read(String json) {
        try {
            return JSON.readValue(json, Failures.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Optional<Miss> of(String caseId) {
        return misses.stream().filter(miss -> miss.id().equals(caseId)).findFirst();
    }
}
