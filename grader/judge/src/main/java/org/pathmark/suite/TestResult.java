package org.pathmark.suite;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Case;
import org.pathmark.key.TestAspect;
import org.pathmark.report.Comparison;
import org.pathmark.report.Verdict;
import org.pathmark.wire.Reply;

/**
 * What came of a test, or of a container of tests.
 *
 * @param lost why the submission's JVM, or the tests', ended during it
 * @param lastCalled where the methods that the test called last begin, as stack frames
 */
public record TestResult(String title, SuiteEvent.Ended ended, Optional<Outcome.Lost> lost, List<String> lastCalled) {
    public TestResult(String title, SuiteEvent.Ended ended, Optional<Outcome.Lost> lost) {
        this(title, ended, lost, List.of());
    }

    /** Returns the result of a test that did not get to say how it ended. */
    public static TestResult lost(String uniqueId, String title, Outcome.Lost lost) {
        return new TestResult(
                title,
                new SuiteEvent.Ended(
                        uniqueId,
                        SuiteEvent.Ending.TEST_THREW,
                        lost.message(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        true,
                        ""),
                Optional.of(lost));
    }

    /** Adds the places of the test's last calls, if all of them can be found. */
    public TestResult locating(Function<String, Optional<String>> place) {
        List<String> places =
                ended.lastCalls().stream().map(place).flatMap(Optional::stream).toList();
        return places.size() == ended.lastCalls().size() ? new TestResult(title, ended, lost, places) : this;
    }

    public boolean passed() {
        return lost.isEmpty() && ended.ending() == SuiteEvent.Ending.PASSED;
    }

    /** Tells whether this is a test's own result, or that of a container that holds it. */
    public boolean covers(Case test) {
        String id = TestAspect.of(test).uniqueId();
        return id.equals(ended.uniqueId()) || id.startsWith(ended.uniqueId() + "/");
    }

    public Verdict verdict() {
        return loss().map(Outcome.Lost::verdict)
                .orElse(
                        switch (ended.ending()) {
                            case PASSED -> Verdict.PASSED;
                            case SKIPPED -> Verdict.SKIPPED;
                            default -> Verdict.FAILED;
                        });
    }

    public String output() {
        return ended.output() + lost.map(Outcome.Lost::output).orElse("");
    }

    public Finding finding() {
        Optional<Outcome.Lost> loss = loss();
        if (loss.isPresent()) {
            return Finding.wrong(loss.get().message()).showing(loss.get().frames());
        }
        Stream<String> stack = Stream.concat(
                        ended.thrown().stream().flatMap(thrown -> thrown.frames().stream()), ended.frames().stream())
                .map(frame -> "at " + frame);
        List<String> frames = lastCalled.isEmpty()
                ? stack.toList()
                : Stream.concat(stack, Stream.of("Last called in your code: " + String.join(", then ", lastCalled)))
                        .toList();
        List<String> values = ended.comparison();
        return switch (ended.ending()) {
            case PASSED -> Finding.right("");
            case SKIPPED -> Finding.wrong("Not run: " + ended.message());
            case TEST_THREW ->
                Finding.wrong("The test could not use what your code gave it: " + ended.message())
                        .showing(frames);
            default ->
                Finding.wrong(
                                ended.message().isBlank()
                                        ? "An assertion failed."
                                        : ended.message().strip())
                        .showing(frames)
                        .drawing(() ->
                                values.isEmpty() ? List.of() : List.of(new Comparison(values.get(0), values.get(1))));
        };
    }

    private Optional<Outcome.Lost> loss() {
        if (lost.isEmpty() && ended.ending() == SuiteEvent.Ending.UNREADABLE) {
            return Optional.of(new Outcome.Lost(Verdict.CRASHED, ended.message()));
        }
        return lost.or(() -> ended.thrown().stream()
                .filter(thrown -> ended.ending() == SuiteEvent.Ending.SUBMISSION_THREW
                        || thrown.cause() == Reply.Cause.NOT_IMPLEMENTED
                        || thrown.cause() == Reply.Cause.MISSING_MEMBER)
                .map(Outcome.Lost::of)
                .findFirst());
    }
}
