package org.pathmark.kit;

import java.lang.management.ManagementFactory;
import java.net.URL;
import java.time.Duration;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.SuccessorCalls;
import org.pathmark.judge.Outcome;
import org.pathmark.report.Verdict;
import org.pathmark.runner.FailureClassifier;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;
import org.pathmark.wire.Trial;
import org.pathmark.wire.TrialContext;

/** Runs trials on one instance of a solution, in this JVM, and stops waiting for one that takes too long. */
final class LocalRunner {
    private static final long STACK_BYTES = 64L << 20;

    private final Supplier<Object> solution;
    private final Duration time;
    private final TrialContext context;
    private final Set<String> stuck = new HashSet<>();

    /** The student's frames are those that are neither the JDK's nor in a jar of the kit. */
    private final FailureClassifier failures = new FailureClassifier(LocalRunner::isStudents);

    private @Nullable Object instance;

    LocalRunner(Supplier<Object> solution, Duration time, IdentityHashMap<Graph, Labels> labels) {
        this.solution = solution;
        this.time = time;
        context = new TrialContext(LocalRunner.class.getClassLoader(), labels);
    }

    static boolean isDebugged() {
        return ManagementFactory.getRuntimeMXBean()
                .getInputArguments()
                .toString()
                .contains("jdwp");
    }

    boolean isStuck(String method) {
        return stuck.contains(method);
    }

    /** Has the next trial meet a new instance. Static fields keep their values. */
    void renew() {
        instance = null;
    }

    Outcome run(Trial trial) throws InterruptedException {
        if (isStuck(trial.method())) {
            return new Outcome.Lost(Verdict.SKIPPED, "Not run: an earlier case of this method is still running.");
        }
        AtomicReference<Outcome> outcome = new AtomicReference<>();
        Thread thread = new Thread(null, () -> outcome.set(attempt(trial)), "solution", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        // Under a debugger, a breakpoint may hold the thread for as long as it likes.
        thread.join(isDebugged() ? 0 : time.toMillis());
        Outcome finished = outcome.get();
        if (finished != null) {
            return finished;
        }
        stuck.add(trial.method());
        return Outcome.Lost.at(
                Verdict.TIMEOUT,
                "It was still running after " + time.toSeconds()
                        + " seconds. Look for a loop that never ends, or for waiting.",
                failures.ofShutdown(thread, ""));
    }

    private Outcome attempt(Trial trial) {
        try {
            if (instance == null) {
                long before = SuccessorCalls.total();
                instance = solution.get();
                context.noteCalls(TrialContext.CONSTRUCTOR, SuccessorCalls.total() - before);
            }
            return new Outcome.Observed(trial.run(instance, 0, context), "");
        } catch (Throwable thrown) {
            return Outcome.Lost.of(failures.of(thrown, "", false));
        }
    }

    private static boolean isStudents(StackTraceElement frame) {
        URL origin = LocalRunner.class.getClassLoader().getResource(Entry.pathOf(frame.getClassName()));
        return origin != null && origin.getProtocol().equals("file");
    }
}
