package org.pathmark.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.pathmark.judge.Outcome;
import org.pathmark.judge.Prober;
import org.pathmark.report.Verdict;
import org.pathmark.sandbox.Exchange;
import org.pathmark.wire.Reply;
import org.pathmark.wire.Request;
import org.pathmark.wire.Trial;

/**
 * Runs one method's probes in the submission's sandbox, and throws an {@link UncheckedIOException} if none can be had. Their number is
 * the limit for all but very slow code, so that the same upload gets the same report.
 */
final class SandboxProber implements Prober {
    private static final int MOST_PROBES = 600;
    private static final int MOST_FATAL = 2;
    private static final Duration EACH = Duration.ofMillis(400);
    private static final Duration ALL = Duration.ofSeconds(2);

    private final GradingSession session;
    private final Duration startUp;
    private Duration left;
    private int probes;
    private int fatal;
    private boolean reload = true;

    /** Takes how long the solution may need to be constructed again. */
    SandboxProber(GradingSession session, Duration startUp) {
        this.session = session;
        this.startUp = startUp;
        left = ALL.plus(startUp);
    }

    @Override
    public Outcome run(Trial trial) {
        if (++probes > MOST_PROBES || fatal >= MOST_FATAL || !left.isPositive()) {
            return new Outcome.Lost(Verdict.SKIPPED, "");
        }
        Exchange<Reply> exchange;
        try {
            exchange = session.ask(new Request.Probe(trial, reload), trial, reload ? EACH.plus(startUp) : EACH);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reload = session.clearUpAfter(exchange, trial);
        fatal += reload ? 1 : 0;
        left = left.minus(exchange.used());
        Reply reply = exchange.reply().orElse(null);
        if (exchange.overran()) {
            return Replies.timeout(reply, TimeBudget.stillRunning("on a small input"));
        }
        return reply instanceof Reply.Finished finished
                ? new Outcome.Observed(finished.evidence(), finished.output())
                : Replies.loss(reply, exchange.malformed());
    }

    @Override
    public void reload() {
        reload = true;
    }
}
