package org.pathmark.suite;

import java.util.List;
import org.pathmark.wire.Reply;
import org.pathmark.wire.Request;

/** A message from the sandbox that runs an instructor's tests. */
public sealed interface SuiteEvent {
    /**
     * The tests are ready to run.
     *
     * @param connect what the submission's sandbox needs for them
     * @param refusals each says what a test does that cannot cross, and how to mend it
     */
    record Loaded(Request.Connect connect, List<String> refusals) implements SuiteEvent {}

    /** Goes to the submission. */
    record Message(byte[] bytes) implements SuiteEvent {}

    /** A test or a container of tests has started. */
    record Started(String uniqueId, String title) implements SuiteEvent {}

    /** A test's own time limit has started. With 0, the innermost has ended. */
    record Limit(long millis) implements SuiteEvent {}

    /**
     * Describes a test, in a run that lists them.
     *
     * @param path its classes, its method and the number of its invocation
     * @param points those that it states, or -1
     * @param ordered whether it may rely on the tests of its class that run before it
     */
    record Listed(String uniqueId, List<String> path, double weight, double points, boolean ordered)
            implements SuiteEvent {}

    /**
     * A test or a container of tests has ended.
     *
     * @param comparison the expected value and the actual one, or nothing
     * @param thrown what the submission threw, if that ended the test
     * @param lastCalls the methods of its own that the submission says were called last, each as a {@code MemberName}
     * @param called whether its class had called the submission by then
     * @param output what the submission printed
     */
    record Ended(
            String uniqueId,
            Ending ending,
            String message,
            List<String> comparison,
            List<String> frames,
            List<Reply.Aborted> thrown,
            List<String> lastCalls,
            boolean called,
            String output)
            implements SuiteEvent {}

    /** How a test ended. */
    enum Ending {
        PASSED,
        /** An assertion failed. */
        FAILED,
        /** An assumption failed, or the test is disabled. */
        SKIPPED,
        SUBMISSION_THREW,
        TEST_THREW,
        CANNOT_CROSS,
        /** The submission sent something that could not be read. The run ends early. */
        UNREADABLE
    }

    /**
     * The run is over.
     *
     * @param clean whether the tests left nothing behind, so that the sandbox can serve another submission
     * @param called the members of the submission that they called
     */
    record Done(boolean clean, List<String> called) implements SuiteEvent {}
}
