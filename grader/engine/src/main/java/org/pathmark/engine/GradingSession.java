package org.pathmark.engine;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.Limits;
import org.pathmark.judge.Outcome;
import org.pathmark.judge.Prober;
import org.pathmark.report.Verdict;
import org.pathmark.sandbox.Exchange;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.SandboxException;
import org.pathmark.wire.Reply;
import org.pathmark.wire.Request;
import org.pathmark.wire.Trial;

/** Runs one submission's trials, in a fresh sandbox after any that spoils the last. */
final class GradingSession implements AutoCloseable {
    /** Room in a reply for output, stack frames and framing. */
    private static final int BEYOND_EVIDENCE_BYTES = 64 << 10;

    private static final Duration DISCONNECTION_TIME = Duration.ofSeconds(1);

    /** The parts of the JDK that the sandbox leaves out. No library could supply them. */
    private static final Pattern JDK_CLASS = Pattern.compile("(java|sun|jdk|com\\.sun)\\..*");

    /** Starts a sandbox that holds the submission. */
    @FunctionalInterface
    interface Opener {
        Sandbox open() throws IOException;
    }

    private final Opener opener;
    private final Limits limits;
    private final int round;
    private final Map<String, TimeBudget> budgets = new HashMap<>();
    private volatile @Nullable Sandbox sandbox;
    private volatile boolean cancelled;

    /** The method that left threads or memory in the current sandbox, which no other method should pay for. */
    private @Nullable String clutteredBy;

    private @Nullable String missingClass;

    /** What the first trial took, which includes constructing the solution. */
    private @Nullable Duration startUp;

    GradingSession(Opener opener, Limits limits, int round) {
        this.opener = opener;
        this.limits = limits;
        this.round = round;
    }

    Outcome run(Trial trial) throws IOException {
        TimeBudget timeBudget = budgets.computeIfAbsent(trial.method(), method -> new TimeBudget(limits));
        Optional<String> exhausted = timeBudget.whyExhausted();
        if (exhausted.isPresent()) {
            return new Outcome.Lost(Verdict.SKIPPED, exhausted.get());
        }
        if (clutteredBy != null && !clutteredBy.equals(trial.method())) {
            close();
        }
        Duration allowed = timeBudget.forNextCase();
        Request request = new Request.Run(trial, round);
        Exchange<Reply> exchange = ask(request, trial, allowed);
        if (exchange.reply().isEmpty() && !exchange.overran() && !exchange.malformed()) {
            // Something outside may have killed it. A submission that kills itself will do so again.
            timeBudget.spend(exchange.used(), true);
            allowed = timeBudget.forNextCase();
            close();
            exchange = ask(request, trial, allowed);
        }
        timeBudget.spend(exchange.used(), clearUpAfter(exchange, trial));
        if (startUp == null) {
            startUp = exchange.overran() ? Duration.ZERO : exchange.used();
        }
        return exchange.overran()
                ? Replies.timeout(exchange.reply().orElse(null), timeBudget.overrun(allowed))
                : outcome(exchange);
    }

    /** Ends a sandbox that a trial has spoiled, and tells whether it did. */
    boolean clearUpAfter(Exchange<Reply> exchange, Trial trial) {
        boolean fatal =
                exchange.overran() || exchange.reply().map(Replies::isFatal).orElse(true);
        if (fatal) {
            close();
        } else if (Replies.isCluttered(exchange.reply().orElseThrow())) {
            clutteredBy = trial.method();
        }
        return fatal;
    }

    Prober prober() {
        return new SandboxProber(this, requireNonNullElse(startUp, Duration.ZERO));
    }

    /**
     * Comes between the visible cases and the hidden ones. Each method gets its time afresh, unless it has used it up, so
     * that a solution is never fast enough for all that its author can see, and too slow for the rest. A sandbox in which
     * threads or much memory were left is ended, since it may now wait on nobody's clock.
     */
    void endVisibleCases() {
        budgets.values().removeIf(timeBudget -> timeBudget.whyExhausted().isEmpty());
        if (clutteredBy != null) {
            close();
        }
    }

    /** Returns a class that the submission needed and did not bring, if there was one. */
    Optional<String> missingClass() {
        return Optional.ofNullable(missingClass);
    }

    /** Returns a sandbox in which the submission is loaded afresh for an instructor's tests. */
    Sandbox connect(Request.Connect request) throws IOException {
        boolean used = sandbox != null;
        if (clutteredBy != null) {
            close();
        }
        Sandbox current = current();
        if (current.ask(Request.class, request, Reply.class, BEYOND_EVIDENCE_BYTES, limits.caseTime())
                        .reply()
                        .orElse(null)
                instanceof Reply.Ready) {
            return current;
        }
        requireWanted();
        close();
        if (!used) {
            throw new SandboxException("The runner died before any of the submission had run.");
        }
        return connect(request);
    }

    /** Follows a run of tests that the submission's JVM has outlived. */
    void disconnect() throws IOException {
        Optional<Reply> reply = current()
                .ask(Request.class, new Request.Disconnect(), Reply.class, BEYOND_EVIDENCE_BYTES, DISCONNECTION_TIME)
                .reply();
        if (!reply.equals(Optional.of(new Reply.Disconnected(false)))) {
            close();
        }
    }

    private Sandbox current() throws IOException {
        Sandbox current = sandbox;
        if (current == null) {
            current = opener.open();
            sandbox = current;
        }
        requireWanted();
        return current;
    }

    Exchange<Reply> ask(Request request, Trial trial, Duration allowed) throws IOException {
        Exchange<Reply> exchange = current().ask(Request.class, request, Reply.class, replyBytes(trial), allowed);
        requireWanted();
        return exchange;
    }

    static long replyBytes(Trial trial) {
        return trial.evidenceBytes() + BEYOND_EVIDENCE_BYTES;
    }

    /** Makes the trial under way, or else the next, throw a {@link CancellationException}. Any thread may call it. */
    void cancel() {
        cancelled = true;
        Optional.ofNullable(sandbox).ifPresent(Sandbox::kill);
    }

    void requireWanted() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    private Outcome outcome(Exchange<Reply> exchange) {
        Reply reply = exchange.reply().orElse(null);
        if (reply instanceof Reply.Finished finished) {
            return new Outcome.Observed(finished.evidence(), finished.output());
        }
        if (reply instanceof Reply.Aborted aborted
                && aborted.cause() == Reply.Cause.MISSING_CLASS
                && !JDK_CLASS.matcher(aborted.detail()).matches()) {
            missingClass = aborted.detail();
        }
        return Replies.loss(reply, exchange.malformed());
    }

    /** Kills the current sandbox, and leaves the wait for its memory to be given back to another thread. */
    void dismiss(Executor executor) {
        Sandbox last = sandbox;
        sandbox = null;
        if (last != null) {
            last.kill();
            executor.execute(last::close);
        }
    }

    /** Ends the current sandbox. The next trial gets a fresh one. */
    @Override
    public void close() {
        if (sandbox != null) {
            sandbox.close();
        }
        sandbox = null;
        clutteredBy = null;
    }
}
