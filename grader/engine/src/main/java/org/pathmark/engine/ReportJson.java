package org.pathmark.engine;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pathmark.build.Families;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Comparison;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Grant;
import org.pathmark.report.Metric;
import org.pathmark.report.Picture;
import org.pathmark.report.Report;
import org.pathmark.report.ReportedMistake;
import org.pathmark.report.Scene;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A report as JSON: the form that programs read, and that the database keeps. */
public final class ReportJson {
    public static final String MISSING_FILES = "missingFiles";
    public static final String FILE_NOTES = "fileNotes";

    private static final ObjectMapper MAPPER = JsonMapper.builderWithJackson2Defaults()
            .enable(EnumFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(EnumFeature.READ_ENUMS_USING_TO_STRING)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .addMixIn(Picture.class, Named.class)
            .addMixIn(Scene.class, Named.class)
            .registerSubtypes(Scene.class.getPermittedSubclasses())
            .registerSubtypes(Families.pictures().toArray(Class<?>[]::new))
            .registerSubtypes(Comparison.class)
            .addMixIn(Scene.Node.class, Row.class)
            .addMixIn(Scene.Edge.class, Row.class)
            .addMixIn(Picture.Row.class, Row.class)
            .addMixIn(CaseResult.class, WithoutEmptyFields.class)
            .withConfigOverride(
                    Grant.class,
                    grant ->
                            grant.setIncludeAsProperty(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null)))
            .addMixIn(Report.Withheld.class, WithoutNulls.class)
            .build();

    /** Has its record's name in the field {@code kind}. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
    private interface Named {}

    /** Comes by the hundred, and so is an array of its fields. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private interface Row {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private interface WithoutNulls {}

    @SuppressWarnings("UnusedMethod") // Jackson reads its annotations.
    private interface WithoutEmptyFields {
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<Metric, Double> metrics();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        String title();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Diagnosis> otherDiagnoses();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Counterexample> counterexamples();
    }

    /**
     * A mistake, with its cases by their ids. It follows from the cases, and so is never read back.
     *
     * @param witness the case that holds its counterexample, or else the one that shows it best
     */
    public record MistakeSummary(
            String method, @Nullable Diagnosis diagnosis, double lost, String witness, List<String> cases) {
        static MistakeSummary of(ReportedMistake mistake) {
            return new MistakeSummary(
                    mistake.method(),
                    mistake.diagnosis(),
                    mistake.lost(),
                    mistake.witness().id(),
                    mistake.cases().stream().map(CaseResult::id).toList());
        }
    }

    private ReportJson() {}

    /** Writes a report on one line, under the name of its submission. */
    public static String write(String submission, Report report) {
        return write(submission, report, List.of(), List.of());
    }

    /** Adds the named files that are missing, and sentences on those that were not taken, if there are any. */
    public static String write(String submission, Report report, List<String> missingFiles, List<String> fileNotes) {
        ObjectNode fields = MAPPER.valueToTree(report);
        fields.set(
                "mistakes",
                MAPPER.valueToTree(
                        report.mistakes().stream().map(MistakeSummary::of).toList()));
        missingFiles.forEach(name -> fields.withArrayProperty(MISSING_FILES).add(name));
        fileNotes.forEach(note -> fields.withArrayProperty(FILE_NOTES).add(note));
        return MAPPER.createObjectNode()
                .put("submission", submission)
                .setAll(fields)
                .toString();
    }

    public static Report read(String json) {
        return MAPPER.readValue(json, Report.class);
    }

    /** Returns the mapper, for describing what it writes. */
    public static ObjectMapper mapper() {
        return MAPPER;
    }
}
