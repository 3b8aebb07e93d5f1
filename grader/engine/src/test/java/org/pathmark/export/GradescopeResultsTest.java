package org.pathmark.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Settings;
import org.pathmark.catalog.WrittenParts;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Feedback;
import org.pathmark.report.Report;
import org.pathmark.report.Verdict;

class GradescopeResultsTest {
    private static final Diagnosis EARLY = new Diagnosis("early", "The goal is tested early.");
    private static final Report REPORT = Report.graded(
            "1",
            List.of(
                    failure(
                            "m/a",
                            false,
                            EARLY,
                            List.of(new Counterexample(
                                    EARLY,
                                    3,
                                    "It costs 5.",
                                    List.of(),
                                    List.of(),
                                    "Solution.java:12",
                                    "@Test void small() {}"))),
                    failure("m/b", false, EARLY, List.of()),
                    failure("m/secret", true, EARLY, List.of()),
                    failure("m/secret-too", true, new Diagnosis("secret", "A secret cause."), List.of())));

    private static CaseResult failure(String id, boolean hidden, Diagnosis cause, List<Counterexample> found) {
        return new CaseResult(
                id,
                Verdict.FAILED,
                0,
                2,
                "Wrong.",
                hidden,
                cause,
                List.of(),
                "",
                "",
                List.of(),
                List.of(),
                Map.of(),
                "",
                List.of(),
                found);
    }

    private static String output(Feedback feedback) {
        return String.valueOf(GradescopeResults.of(REPORT, feedback, List.of()).get("output"));
    }

    @Test
    void theOutputSaysWhichFilesAreMissingAndWhatTheScoreLeavesOut() throws IOException, Rejection {
        WrittenParts written = new WrittenParts(Settings.of(
                Settings.properties("id=a\ntitle=A\ninterface=A\nmanual.report=12.5\nfiles=report.pdf, results.csv")));
        Upload upload = Upload.zipOf("work.zip", List.of(Bundle.file("A.java", "a"), Bundle.file("Results.csv", "1")));
        assertThat(GradescopeResults.of(REPORT, Feedback.VERDICTS, written.remarksOn(upload))
                        .get("output"))
                .asString()
                .contains("report.pdf is missing.", "not included in the score: report (12.5).")
                .doesNotContain("results.csv");
    }

    @Test
    void theOutputListsEachVisibleMistakeOnce() {
        assertThat(output(Feedback.HINTS))
                .containsOnlyOnce(EARLY.hint())
                .contains("It cost 4 points, in 2 cases.", "It costs 5.", "Solution.java:12", "@Test void small")
                .doesNotContain("secret");
    }

    @Test
    void theOutputFollowsTheFeedbackSetting() {
        assertThat(output(Feedback.COUNTEREXAMPLES)).contains("It costs 5.").doesNotContain(EARLY.hint());
        assertThat(output(Feedback.VERDICTS)).isEmpty();
    }
}
