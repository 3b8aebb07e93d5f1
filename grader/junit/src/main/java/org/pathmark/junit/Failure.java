package org.pathmark.junit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.pathmark.bridge.CannotCross;
import org.pathmark.runner.FailureClassifier;
import org.pathmark.suite.SuiteEvent;
import org.pathmark.wire.Reply;

/**
 * Why a test did not pass.
 *
 * @param comparison the expected value and the actual one, or nothing
 * @param frames where the test was, if it threw
 * @param thrown what the submission threw, if that led to it
 * @param lastCalls the submission's methods that were called last, unless it threw
 */
record Failure(
        SuiteEvent.Ending ending,
        String message,
        List<String> comparison,
        List<String> frames,
        List<Reply.Aborted> thrown,
        List<String> lastCalls) {
    private static final int LONGEST_MESSAGE = 1500;
    private static final int LONGEST_VALUE = 200_000;
    private static final int MOST_CAUSES = 20;
    private static final FailureClassifier IN_TESTS =
            new FailureClassifier(frame -> Suite.LOADER.equals(frame.getClassLoaderName()));

    static Failure of(SuiteEvent.Ending ending, @Nullable String message) {
        return new Failure(
                ending,
                clip(requireNonNullElse(message, ""), LONGEST_MESSAGE),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    /** Takes the exceptions that came from the submission, each with its account. */
    static Failure of(Throwable failure, Map<Throwable, Reply.Aborted> fromSubmission, List<String> lastCalls) {
        if (failure instanceof MultipleFailuresError several && several.hasFailures()) {
            // The test went on after its first failure, so its last call may have nothing to do with that.
            return of(several.getFailures().getFirst(), fromSubmission, List.of());
        }
        List<Throwable> chain = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .toList();
        List<Reply.Aborted> thrown = chain.stream()
                .map(fromSubmission::get)
                .filter(Objects::nonNull)
                .limit(1)
                .toList();
        if (failure instanceof CannotCross) {
            return of(SuiteEvent.Ending.CANNOT_CROSS, failure.getMessage());
        } else if (failure instanceof AssertionError && !fromSubmission.containsKey(failure)) {
            List<String> comparison = failure instanceof AssertionFailedError values
                            && values.isExpectedDefined()
                            && values.isActualDefined()
                    ? Stream.of(values.getExpected(), values.getActual())
                            .map(value -> clip(value.getStringRepresentation(), LONGEST_VALUE))
                            .toList()
                    : List.of();
            return new Failure(
                    SuiteEvent.Ending.FAILED,
                    of(SuiteEvent.Ending.FAILED, failure.getMessage()).message(),
                    comparison,
                    List.of(),
                    thrown,
                    thrown.isEmpty() ? lastCalls : List.of());
        } else if (!thrown.isEmpty()) {
            return new Failure(SuiteEvent.Ending.SUBMISSION_THREW, "", List.of(), List.of(), thrown, List.of());
        }
        Reply.Aborted own = IN_TESTS.of(failure, "", false);
        return new Failure(SuiteEvent.Ending.TEST_THREW, own.detail(), List.of(), own.frames(), List.of(), lastCalls);
    }

    SuiteEvent.Ended ended(String uniqueId, boolean called, String output) {
        return new SuiteEvent.Ended(uniqueId, ending, message, comparison, frames, thrown, lastCalls, called, output);
    }

    private static String clip(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) + "…" : text;
    }
}
