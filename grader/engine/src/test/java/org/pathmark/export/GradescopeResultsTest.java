package org.pathmark.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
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
