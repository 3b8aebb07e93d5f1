package org.pathmark.junit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.pathmark.bridge.CannotCross;
import org.pathmark.bridge.Numbers;
import org.pathmark.runner.Console;
import org.pathmark.suite.SuiteEvent;
import org.pathmark.suite.SuiteRequest;
import org.pathmark.wire.Channel;
import org.pathmark.wire.Reply;

/** One run of some tests. It tells the host of each as it goes. */
final class SuiteRun implements TestExecutionListener {
    private static final Pattern FRAME = Pattern.compile("(.*)\\.([^.(]*)\\((.*):(\\d{1,9})\\)");
    private static final Failure NONE = Failure.of(SuiteEvent.Ending.PASSED, "");

    /** Stubs and extensions are made by others, who cannot be handed the run. */
    private static volatile @Nullable SuiteRun current;

    private final Suite suite;
    private final SuiteRequest.Run request;
    private final Channel channel;
    private final ClassLoader loader;
    private final TestsEnd bridge;
    private final StubCalls stubCalls;
    private final LastCalls lastCalls = new LastCalls();
    private final InputStream noInput = System.in;
    private final Console printed = new Console();
    private final Map<Throwable, Reply.Aborted> fromSubmission = Collections.synchronizedMap(new WeakHashMap<>());
    private @Nullable TestPlan discovered;
    private @Nullable Listing listing;
    private long callsBeforeClass;

    /** What fails the current test, whatever JUnit makes of it. */
    private volatile @Nullable Failure forced;

    private volatile boolean over;
    private volatile boolean silent;

    SuiteRun(Suite suite, SuiteRequest.Run request, Channel channel) {
        this.suite = suite;
        this.request = request;
        this.channel = channel;
        loader = suite.loader(request.plain());
        bridge = new TestsEnd(this, loader, suite.classes());
        stubCalls = new StubCalls(bridge, suite.classes().stubs());
    }

    static SuiteRun current() {
        return requireNonNull(current);
    }

    /** Finds the tests ahead of their run. */
    SuiteRun prepared() {
        Thread.currentThread().setContextClassLoader(loader);
        discovered = suite.discover(request);
        return this;
    }

    /** Returns the members of the submission that were called. */
    List<String> run() {
        current = this;
        Thread.currentThread().setContextClassLoader(loader);
        try {
            suite.launcher().execute(discovered == null ? suite.discover(request) : discovered, this);
        } catch (RuntimeException | Error e) {
            // JUnit gives up on a full heap, and on tests that it cannot make sense of.
            forced = requireNonNullElse(forced, failure(requireNonNullElse(e.getCause(), e)));
            end("", NONE);
        }
        over = true;
        silent = true;
        return bridge.called();
    }

    boolean isPlain() {
        return !request.plain().isEmpty();
    }

    boolean isOver() {
        return over;
    }

    TestsEnd bridge() {
        return bridge;
    }

    StubCalls stubCalls() {
        return stubCalls;
    }

    LastCalls lastCalls() {
        return lastCalls;
    }

    void tell(SuiteEvent event) {
        try {
            if (!silent) {
                channel.send(SuiteEvent.class, event);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] exchange(byte[] message) throws IOException {
        channel.sendBare(message);
        if (SuiteRunner.next(channel) instanceof SuiteRequest.Message answer) {
            return answer.bytes();
        }
        over = true;
        throw new SubmissionGone();
    }

    /** Unwinds a test that can call the submission no more. */
    private static final class SubmissionGone extends Error {
        private static final long serialVersionUID = 1;
    }

    void requireSubmission() {
        if (over) {
            throw new SubmissionGone();
        }
    }

    /** Ends the run after this test. What cannot be written is the test's fault, and what cannot be read is the submission's. */
    Error abandon(Throwable cause, boolean whileReading) {
        if (!over) {
            over = true;
            forced = whileReading
                    ? Failure.of(SuiteEvent.Ending.UNREADABLE, whyUnreadable(cause))
                    : Failure.of(
                            SuiteEvent.Ending.CANNOT_CROSS,
                            cause instanceof CannotCross
                                    ? cause.getMessage()
                                    : "Its values could not be sent: " + cause);
        }
        return new SubmissionGone();
    }

    private String whyUnreadable(Throwable cause) {
        Reply.Aborted thrown = fromSubmission.get(cause);
        if (thrown != null) {
            return "It threw " + thrown.detail() + ".";
        }
        return cause instanceof IllegalAccessException
                ? "It changed the private contents of an object that the test gave it. Use the object's methods."
                : "It handed the test a value that could not be read. Check that its enums and records are those of the handout.";
    }

    void failTest(Throwable failure) {
        if (forced == null) {
            forced = failure(failure);
        }
    }

    private Failure failure(Throwable thrown) {
        return Failure.of(thrown, fromSubmission, lastCalls.list());
    }

    void submissionThrew(Throwable thrown, Reply.Aborted account) {
        fromSubmission.put(thrown, account);
        thrown.setStackTrace(account.frames().stream()
                .map(FRAME::matcher)
                .filter(Matcher::matches)
                .map(frame -> new StackTraceElement(
                        frame.group(1), frame.group(2), frame.group(3), Integer.parseInt(frame.group(4))))
                .toArray(StackTraceElement[]::new));
        if (account.cause() == Reply.Cause.MISSING_MEMBER) {
            failTest(thrown);
        }
    }

    boolean isFromSubmission(Throwable thrown) {
        return fromSubmission.containsKey(thrown);
    }

    void print(@Nullable Object bytes, PrintStream stream) {
        if (bytes instanceof Numbers numbers) {
            byte[] text = numbers.as(byte[].class);
            printed.write(text, 0, text.length);
            stream.write(text, 0, text.length);
            stream.flush();
        }
    }

    /** Returns null unless a test has set standard input. */
    @Nullable
    Numbers read(int most) throws IOException {
        if (System.in.equals(noInput)) {
            return null;
        }
        byte[] bytes = new byte[most];
        return new Numbers(Arrays.copyOf(bytes, Math.max(0, System.in.read(bytes))));
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        listing = new Listing(plan);
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        lastCalls.clear();
        if (node.getUniqueIdObject().getSegments().size() == 2) {
            callsBeforeClass = bridge.calls();
        }
        tell(new SuiteEvent.Started(node.getUniqueId(), requireNonNull(listing).title(node)));
        if (node.isTest() && request.uniqueIds().isEmpty()) {
            tell(listing.describe(node));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        if (!over) {
            end(node.getUniqueId(), Failure.of(SuiteEvent.Ending.SKIPPED, reason));
        }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        end(
                node.getUniqueId(),
                switch (result.getStatus()) {
                    case SUCCESSFUL -> NONE;
                    case ABORTED ->
                        Failure.of(
                                SuiteEvent.Ending.SKIPPED,
                                result.getThrowable().map(Throwable::getMessage).orElse(""));
                    case FAILED -> failure(result.getThrowable().orElseThrow());
                });
    }

    private void end(String uniqueId, Failure byJUnit) {
        Failure failure = requireNonNullElse(forced, byJUnit);
        forced = null;
        tell(failure.ended(uniqueId, bridge.calls() > callsBeforeClass, printed.drain()));
        over |= request.stopAtFailure() && failure.ending() != SuiteEvent.Ending.PASSED;
        silent = over;
        lastCalls.clear();
        bridge.startTest();
    }
}
