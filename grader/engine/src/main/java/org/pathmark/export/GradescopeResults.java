package org.pathmark.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Feedback;
import org.pathmark.report.Report;
import org.pathmark.report.ReportedMistake;

/** A report as Gradescope's {@code results.json}. */
final class GradescopeResults {
    private GradescopeResults() {}

    /** Students read the output at the top before grades are published, so it is made from the visible cases alone. */
    static Map<String, Object> of(Report report, Feedback feedback, List<String> remarks) {
        Stream<String> mistakes = report.forStudent(feedback).mistakes().stream()
                .filter(mistake -> mistake.diagnosis() != null
                        || !mistake.counterexamples().isEmpty())
                .map(GradescopeResults::text);
        return Map.of(
                "score", requireNonNull(report.score()),
                "output",
                        Streams.concat(Stream.of(report.message()), remarks.stream(), mistakes)
                                .filter(text -> !text.isEmpty())
                                .collect(joining("\n\n")),
                "output_format", "text",
                "stdout_visibility", "hidden",
                "tests",
                        report.cases().stream()
                                .map(feedback::show)
                                .map(GradescopeResults::test)
                                .toList());
    }

    private static String text(ReportedMistake mistake) {
        CaseResult witness = mistake.witness();
        Stream<String> shown = mistake.counterexamples().isEmpty()
                ? Stream.concat(Stream.of(witness.label() + ": " + witness.statement()), witness.witness())
                : mistake.counterexamples().stream().flatMap(Counterexample::lines);
        return Stream.concat(mistake.heading(), shown).collect(joining("\n", "In " + mistake.method() + ":\n", ""));
    }

    private static Map<String, Object> test(CaseResult result) {
        Stream<String> printed = result.output().isBlank() ? Stream.empty() : Stream.of("It printed:", result.output());
        return Map.of(
                "name", result.label(),
                "score", result.score(),
                "max_score", result.maxScore(),
                "status", result.passed() ? "passed" : "failed",
                "output", Stream.concat(result.explanation(), printed).collect(joining("\n")),
                "output_format", "text",
                "visibility", result.hidden() ? "after_published" : "visible");
    }
}
