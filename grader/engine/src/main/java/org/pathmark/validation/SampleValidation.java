package org.pathmark.validation;

import static java.util.stream.Collectors.joining;
import static org.pathmark.report.Words.count;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.catalog.Starter;
import org.pathmark.engine.Grader;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.report.Status;

/**
 * Grades a project's own solutions: the right ones must score everything, the starter nothing, and the wrong ones less.
 *
 * @param whole the assignment with every case that its policy keeps
 */
record SampleValidation(Grader grader, KeyedAssignment whole, Consumer<String> progress) {
    private static final Pattern COMPILE_ERROR = Pattern.compile("\\.java:\\d+: (.*)");

    void run() throws Rejection, IOException {
        AssignmentPackage assignmentPackage = whole.assignmentPackage();
        TestValidation tests = new TestValidation(grader, whole, progress);
        UngradedMethods.refuse(whole, assignmentPackage.hasTests() ? tests.tryReference() : Set.of());
        // The reference comes first, since a sample that extends it would take the blame for its faults.
        String reference = assignmentPackage.referenceSample().name();
        for (Sample sample : assignmentPackage.rightSamples().stream()
                .sorted(Comparator.comparing(right -> !right.name().equals(reference)))
                .toList()) {
            progress.accept(sample.name() + " must score 100%");
            Report report = grader.grade(whole, sample, Selection.all());
            if (!report.failures().isEmpty()) {
                tests.requireAgreement(sample, report);
            }
            // Unless one has that name, any right sample may be the one that the outline calls its reference.
            requireRight(
                    sample,
                    report,
                    reference.equals("Reference") && !sample.name().equals(reference));
        }
        progress.accept(assignmentPackage.hasTests() ? "The starter must fail" : "The starter must score 0%");
        Report starter = grader.grade(whole, Starter.upload(whole), Selection.all());
        requireNothing(starter);
        tests.listFreePoints(starter);
        DomainCheck.run(grader, asBuilt());
        for (Sample sample : assignmentPackage.wrongSamples()) {
            requireWrong(sample, tests);
        }
    }

    private KeyedAssignment asBuilt() {
        return new KeyedAssignment(whole.assignmentPackage(), whole.built(), whole.built(), whole.version() + "-built");
    }

    private static void requireRight(Sample sample, Report report, boolean mayBeWrong) throws Rejection, IOException {
        if (report.status() == Status.ERROR) {
            throw new IOException("The grader failed on " + sample.name() + ".");
        } else if (report.status() == Status.REJECTED) {
            throw new Rejection(
                    sample.name() + " cannot be graded. A student who sent it would be told: " + report.message());
        } else if (!report.failures().isEmpty()) {
            CaseResult first = report.failures().getFirst();
            throw new Rejection(sample.name() + " should score 100%, but "
                    + count(report.failures().size(), "case")
                    + " did not pass. The first is " + first.id() + ": " + first.message() + "\n" + mend(sample, first)
                    + (mayBeWrong ? " If it is meant to be wrong, mark it with @Mistake." : ""));
        }
    }

    private static String mend(Sample sample, CaseResult failed) {
        String file = sample.className().isEmpty()
                ? sample.name()
                : sample.className().replaceFirst("\\$.*", "").replace('.', '/') + ".java";
        String mend = "Mend " + failed.method() + " in " + file;
        return switch (failed.verdict()) {
            case NOT_IMPLEMENTED -> "Write " + failed.method() + " in " + file + ".";
            case TIMEOUT -> mend + ", use smaller instances, or raise secondsPerMethod.";
            case OUT_OF_MEMORY -> mend + ", use smaller instances, or raise heapMegabytes.";
            default ->
                failed.message().contains(ClassCastException.class.getName())
                        ? mend + ", or give its part in the outline the types that the interface's method takes."
                        : mend + ", or else what the outline asks of it.";
        };
    }

    private void requireNothing(Report starter) throws Rejection, IOException {
        if (starter.status() == Status.ERROR) {
            throw new IOException("The grader failed on the starter.");
        } else if (starter.status() == Status.REJECTED) {
            throw new Rejection(whyRejected(starter.message()));
        }
        Set<String> judged = whole.key().withoutTests().points().keySet();
        List<CaseResult> earned = starter.cases().stream()
                .filter(result -> judged.contains(result.method()) && result.score() > 0)
                .toList();
        if (!earned.isEmpty()) {
            throw new Rejection("The starter class should score 0%, but earns points in "
                    + earned.getFirst().id() + ". Have its " + earned.getFirst().method()
                    + " throw UnsupportedOperationException.");
        }
    }

    /** An author has never seen a starter that Pathmark derived, so its faults are those of the interface. */
    private String whyRejected(String message) {
        String contract = whole.assignmentPackage().contract();
        if (contract.isEmpty() || !Starter.of(whole).equals(Starter.derive(whole))) {
            return "The starter is not accepted as a submission. " + message;
        }
        String errors = COMPILE_ERROR
                .matcher(message)
                .results()
                .map(error -> error.group(1))
                .distinct()
                .collect(joining("; "));
        return "Students could not implement " + contract + ". Make it and every type in its methods public, in its"
                + " package, and give the outline's parts the types that its methods take. ("
                + (errors.isEmpty() ? message : errors) + ")";
    }

    /** A mistake that only the policy lets through is the instructor's choice, so it is told and not refused. */
    private void requireWrong(Sample sample, TestValidation tests) throws Rejection, IOException {
        AssignmentPackage assignmentPackage = whole.assignmentPackage();
        Set<String> parts = whole.built().points().keySet();
        if (!sample.wrongMethod().map(parts::contains).orElse(true)) {
            throw new Rejection("The @Mistake of " + sample.name() + " names "
                    + sample.wrongMethod().orElseThrow() + ", which is not graded. Name one of "
                    + String.join(", ", parts) + ".");
        }
        String where = sample.wrongMethod().map(method -> " in " + method).orElse("");
        progress.accept(sample.name() + " must lose marks" + where);
        Selection ofMethod = Selection.matching(id ->
                sample.wrongMethod().map(method -> id.startsWith(method + "/")).orElse(true));
        Report report = grader.grade(whole, sample, ofMethod);
        tests.requireAgreement(sample, report);
        if (report.failures().isEmpty()) {
            List<CaseResult> excused =
                    assignmentPackage.settings().policy().lines().isEmpty()
                            ? List.of()
                            : grader.grade(asBuilt(), sample, ofMethod).failures();
            if (excused.isEmpty()) {
                throw new Rejection(sample.name() + " is marked as wrong" + where + ", but loses no marks"
                        + (where.isEmpty() ? "" : " there") + ". Add "
                        + (assignmentPackage.hasTests() ? "a test" : "an instance") + " that exposes it.");
            }
            progress.accept(sample.name() + " gets full marks" + where
                    + " under these settings. Without weights and treeSearch it would fail "
                    + excused.getFirst().id() + ".");
        }
    }
}
