package org.pathmark.cli;

import static java.util.Objects.requireNonNull;
import static org.pathmark.report.Words.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Report;
import org.pathmark.report.ReportedMistake;
import org.pathmark.report.Status;
import org.pathmark.report.Words;

/** A report for the terminal. Each mistake is shown once. */
public final class TextReport {
    private static final int MOST_SHOWN_PER_METHOD = 4;

    /** Escape sequences in what a student printed could redraw the screen, and the score on it. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\n\t]]");

    private final StringBuilder text = new StringBuilder();

    private final UnaryOperator<String> advice;

    private TextReport(UnaryOperator<String> advice) {
        this.advice = advice;
    }

    static String of(String submission, Report report) {
        return write(submission, report, id -> "See one with, for example, --case " + id);
    }

    /** Takes a sentence on where to see the failed cases that are left out. */
    public static String of(String submission, Report report, String advice) {
        return write(submission, report, id -> advice);
    }

    private static String write(String submission, Report report, UnaryOperator<String> advice) {
        TextReport writer = new TextReport(advice);
        if (report.status() == Status.GRADED) {
            writer.line(0, submission + ": " + points(report));
            report.byMethod().forEach(writer::method);
            Optional.ofNullable(report.withheld())
                    .filter(hidden -> hidden.cases() > 0)
                    .ifPresent(hidden -> writer.line(2, summary(hidden)));
            Optional.ofNullable(report.grant()).ifPresent(grant -> writer.line(2, grant.sentence()));
        } else {
            writer.line(0, submission + ": " + report.status());
            writer.line(2, report.message());
        }
        return harmless(writer.text);
    }

    /** Writes sentences that may quote a student's own text, one to a line. */
    public static String lines(Stream<String> sentences) {
        return harmless(sentences.map(sentence -> sentence + "\n").collect(Collectors.joining()));
    }

    private static String summary(Report.Withheld hidden) {
        String cases = Words.count(hidden.cases(), "hidden case");
        return hidden.score() == null
                ? "Not shown or counted yet: " + cases + ", worth " + number(hidden.maxScore()) + "."
                : "Counted, but not shown yet: " + cases + ", which earned " + number(hidden.score()) + " of "
                        + number(hidden.maxScore()) + ".";
    }

    static String harmless(CharSequence text) {
        return CONTROL.matcher(text).replaceAll("");
    }

    private void method(String name, Report part) {
        List<CaseResult> failures = part.failures();
        line(
                2,
                name + ": " + points(part) + ", " + (part.cases().size() - failures.size()) + " of "
                        + Words.count(part.cases().size(), "case") + " passed");
        part.notes().forEach(note -> line(4, "For staff: " + note));
        // A mistake that has a name or a counterexample is always shown.
        List<CaseResult> unseen = new ArrayList<>(failures);
        int shown = 0;
        for (ReportedMistake mistake : part.mistakes()) {
            if (shown++ < MOST_SHOWN_PER_METHOD
                    || mistake.diagnosis() != null
                    || !mistake.counterexamples().isEmpty()) {
                mistake(mistake).forEach(unseen::removeAll);
            }
        }
        if (!unseen.isEmpty()) {
            line(
                    4,
                    Words.count(unseen.size(), "more case") + " did not pass. "
                            + advice.apply(unseen.getFirst().id()));
        }
    }

    /** Writes a mistake, and returns the cases that it has spelled out. */
    private List<List<CaseResult>> mistake(ReportedMistake mistake) {
        if (!mistake.isPlain()) {
            mistake.heading().forEach(sentence -> line(4, sentence));
        }
        mistake.counterexamples().stream().flatMap(Counterexample::lines).forEach(sentence -> line(6, sentence));
        // Whoever asks for one case wants its own witness too. Failures with no cause may each have another.
        int most = mistake.diagnosis() == null
                ? MOST_SHOWN_PER_METHOD
                : mistake.counterexamples().isEmpty() || mistake.cases().size() == 1 ? 1 : 0;
        List<List<CaseResult>> shown = mistake.alike().stream().limit(most).toList();
        shown.forEach(this::failure);
        return shown;
    }

    private void failure(List<CaseResult> alike) {
        CaseResult first = alike.get(0);
        String others = alike.size() == 1 ? "" : ", and " + (alike.size() - 1) + " more like it";
        line(
                4,
                first.verdict() + " " + first.label() + (first.hidden() ? " (hidden)" : "") + ": "
                        + number(first.score()) + " / " + number(first.maxScore()) + others);
        line(6, first.statement());
        first.witness().forEach(detail -> line(8, detail));
        if (!first.output().isBlank()) {
            line(6, "It printed:");
            first.output().lines().forEach(printed -> line(8, "| " + printed));
        }
    }

    private void line(int indent, String content) {
        text.append(content.indent(indent));
    }

    private static String points(Report report) {
        return number(requireNonNull(report.score())) + " / " + number(report.maxScore());
    }
}
