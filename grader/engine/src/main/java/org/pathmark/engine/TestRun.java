package org.pathmark.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.judge.Outcome;
import org.pathmark.report.Verdict;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.Watch;
import org.pathmark.suite.SuiteEvent;
import org.pathmark.suite.SuiteRequest;
import org.pathmark.suite.TestResult;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.Reply;

/** Follows one run of some tests, and carries their calls to the submission and back. */
final class TestRun {
    /** Says how long a test may take, and is told how it ended. */
    interface Listener {
        Duration allowed(String uniqueId);

        void ended(TestResult result, Duration used, End soFar);

        default void listed(SuiteEvent.Listed test) {}
    }

    /** How the run ended. */
    enum End {
        DONE,
        /** The submission's JVM has gone, or can be trusted no more. Some tests may be left. */
        SUBMISSION_LOST,
        /** The same, for no reason that it gave. Something outside may have killed it. */
        SUBMISSION_VANISHED,
        /** The tests' JVM ran out of time or ended. */
        TESTS_LOST
    }

    /** The engine is open, and then a test class, which has its own time. */
    private static final int CLASS_DEPTH = 2;

    private final TestSandbox tests;
    private final Listener listener;
    private final Deque<SuiteEvent.Started> open = new ArrayDeque<>();
    private List<String> called = List.of();
    private End end = End.DONE;
    private Outcome.@Nullable Lost loss;
    private @Nullable String cannotCross;
    private boolean ignoring;

    TestRun(TestSandbox tests, Listener listener) {
        this.tests = tests;
        this.listener = listener;
    }

    List<String> called() {
        return called;
    }

    /** Runs tests beside staff's own solution. */
    End plain(SuiteRequest.Run request) throws IOException {
        try (TestClock clock = new TestClock(tests.sandbox, listener.allowed(""), 1)) {
            return follow(request, clock, null, clock, Duration.ZERO);
        }
    }

    /** Runs tests against a submission that is connected. Each has {@code ownTime} beside the submission's. */
    End against(SuiteRequest.Run request, Sandbox submission, double scale, Duration ownTime) throws IOException {
        try (TestClock own = new TestClock(tests.sandbox, ownTime, 1);
                TestClock theirs = new TestClock(submission, listener.allowed(""), scale)) {
            theirs.watch.passTurn();
            return follow(request, own, submission, theirs, ownTime);
        }
    }

    private End follow(
            SuiteRequest.Run request, TestClock own, @Nullable Sandbox submission, TestClock counted, Duration ownTime)
            throws IOException {
        tests.start(request);
        while (true) {
            SuiteEvent event;
            try {
                event = tests.next();
                if (event instanceof SuiteEvent.Message message) {
                    byte[] answer = relay(message, own.watch, requireNonNull(submission), counted);
                    if (answer == null) {
                        tests.sandbox.send(SuiteRequest.class, new SuiteRequest.Lost());
                    } else {
                        tests.sandbox.sendBare(answer);
                    }
                    continue;
                }
            } catch (IOException e) {
                return testsLost(own, counted);
            }
            switch (event) {
                case SuiteEvent.Done done -> {
                    called = done.called();
                    return end;
                }
                case SuiteEvent.Started started -> {
                    open.push(started);
                    if (open.size() == CLASS_DEPTH) {
                        counted.restart(listener.allowed(started.uniqueId()));
                    }
                }
                case SuiteEvent.Limit limit -> counted.apply(limit);
                case SuiteEvent.Listed listed -> listener.listed(listed);
                case SuiteEvent.Ended ended -> {
                    ended(ended, counted, submission != null);
                    if (submission != null) {
                        own.restart(ownTime);
                    }
                }
                default -> throw new MalformedException("an event out of turn");
            }
        }
    }

    /** Returns null once the submission is lost. */
    private byte @Nullable [] relay(SuiteEvent.Message message, Watch own, Sandbox submission, TestClock clock) {
        if (end != End.DONE) {
            return null;
        }
        Reply reply = null;
        boolean malformed = false;
        clock.carried(message.bytes().length);
        own.passTurn();
        clock.watch.passTurn();
        try {
            submission.sendBare(message.bytes());
            reply = submission.receive(Reply.class, TestSandbox.MOST_EVENT_BYTES, Reply.Message::new);
        } catch (MalformedException e) {
            malformed = true;
        } catch (IOException e) {
            // The JVM has died, which the missing reply says.
        }
        clock.watch.passTurn();
        own.passTurn();
        if (reply instanceof Reply.Message answer) {
            clock.carried(answer.bytes().length);
            return answer.bytes();
        }
        submission.kill();
        end = reply == null && !malformed && !clock.watch.overran() ? End.SUBMISSION_VANISHED : End.SUBMISSION_LOST;
        if (clock.watch.overran()) {
            loss = Replies.timeout(reply, overrun(clock));
        } else if (reply instanceof Reply.Aborted aborted && aborted.cause() == Reply.Cause.CANNOT_CROSS) {
            cannotCross = aborted.detail();
        } else {
            loss = Replies.loss(reply, malformed);
        }
        return null;
    }

    private static String overrun(TestClock clock) {
        return TimeBudget.stillRunning("after " + TimeBudget.seconds(clock.limit()));
    }

    /** The first test to end after a loss is the one that met it. */
    private void ended(SuiteEvent.Ended event, TestClock clock, boolean bridged) {
        SuiteEvent.Started started = open.isEmpty()
                        || !(event.uniqueId().isEmpty()
                                || open.element().uniqueId().equals(event.uniqueId()))
                ? new SuiteEvent.Started(event.uniqueId(), "")
                : open.pop();
        Duration used = clock.restart(listener.allowed(started.uniqueId()));
        if (ignoring) {
            return;
        } else if (bridged
                && end == End.DONE
                && (clock.watch.overran() || event.ending() == SuiteEvent.Ending.UNREADABLE)) {
            end = End.SUBMISSION_LOST;
            loss = clock.watch.overran() ? new Outcome.Lost(Verdict.TIMEOUT, overrun(clock)) : null;
        }
        ignoring = end != End.DONE;
        SuiteEvent.Ended ended = new SuiteEvent.Ended(
                started.uniqueId(),
                cannotCross == null ? event.ending() : SuiteEvent.Ending.CANNOT_CROSS,
                cannotCross == null ? event.message() : cannotCross,
                event.comparison(),
                event.frames(),
                event.thrown(),
                event.lastCalls(),
                event.called(),
                event.output());
        listener.ended(new TestResult(started.title(), ended, Optional.ofNullable(loss)), used, end);
    }

    private End testsLost(TestClock own, TestClock counted) {
        if (!ignoring) {
            SuiteEvent.Started started = requireNonNullElse(open.peek(), new SuiteEvent.Started("", ""));
            end = loss == null ? End.TESTS_LOST : end;
            Outcome.Lost lost = requireNonNullElse(
                    loss,
                    own.watch.overran()
                            ? new Outcome.Lost(Verdict.TIMEOUT, overrun(own))
                            : new Outcome.Lost(Verdict.CRASHED, "It ended the program."));
            listener.ended(
                    TestResult.lost(started.uniqueId(), started.title(), lost), counted.restart(Duration.ZERO), end);
        }
        return end;
    }
}
