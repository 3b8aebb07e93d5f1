package org.pathmark.runner;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.wire.Channel;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Reply;
import org.pathmark.wire.Request;
import org.pathmark.wire.Trial;
import org.pathmark.wire.TrialContext;

/** The student sandbox's main class. It runs one submission's trials, one after another, and reports what it saw. */
public final class Runner {
    /** Room for several hundred thousand frames, so that recursion as deep as any graph in a key is safe. */
    private static final long STACK_BYTES = 64L << 20;

    private final Channel channel;
    private final Console console = Console.install();
    private final FailureClassifier failures = new FailureClassifier(Submission::owns);
    private final Thread thread = new Thread(null, this::serve, "submission", STACK_BYTES);

    /** Let go when the heap fills, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[2 << 20];

    private TrialContext context = new TrialContext(ClassLoader.getSystemClassLoader());
    private @Nullable Submission submission;
    private @Nullable Submission probed;
    private @Nullable SubmissionEnd bridge;
    private int ownThreads;

    Runner(Channel channel) {
        this.channel = channel;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        NativeLibraries.requireDenied();
        new Runner(Channel.open()).start();
    }

    /** Answers requests, and ends the JVM when there are no more. */
    void start() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportShutdown));
        thread.setDaemon(false);
        thread.start();
    }

    private void serve() {
        try {
            while (true) {
                Reply reply = answer(channel.receive(Request.class, Request.Message::new));
                if (reply instanceof Reply.Message message) {
                    channel.sendBare(message.bytes());
                } else {
                    channel.send(Reply.class, reply);
                }
            }
        } catch (OutOfMemoryError e) {
            reserve = null;
            sayLast(new Reply.Aborted(Reply.Cause.OUT_OF_MEMORY, "", List.of(), "", true));
        } catch (IOException | ReflectiveOperationException e) {
            // The other end has gone, or has asked for something impossible: there is nobody to tell.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private Reply answer(Request request) throws ReflectiveOperationException {
        if (request instanceof Request.Message message) {
            return converse(message, requireNonNull(bridge));
        } else if (request instanceof Request.Disconnect) {
            requireNonNull(bridge).close();
            bridge = null;

            return new Reply.Disconnected(isCluttered());
        } else if (request instanceof Request.Run run) {
            return run(run.trial(), run.round(), requireNonNull(submission));
        } else if (request instanceof Request.Probe probe) {
            if (probed == null || probe.reload()) {
                probed = new Submission(requireNonNull(submission).program, context.domain());
            }
            return run(probe.trial(), 0, probed);
        }
        if (request instanceof Request.Load load) {
            submission = new Submission(load.program(), context.domain());

            ownThreads = Thread.activeCount() + 1; // The launcher's thread may not have come back yet.
        } else if (request instanceof Request.Connect connect) {
            bridge = SubmissionEnd.of(requireNonNull(submission).program, connect, channel, console);
            thread.setContextClassLoader(bridge.shared.loader());
        } else if (request instanceof Request.Prepare prepare) {
            context = new TrialContext(new MemoryClasses("assignment", context.domain(), prepare.domain()));
        } else if (request instanceof Request.WarmUpBridge) {
            WarmUp.exerciseJdk(context.domain());
            BridgeWarmUp.run(channel, console);
            console.drain();
        } else if (request instanceof Request.WarmUp warmUp) {
            WarmUp.exerciseJdk(context.domain());
            Optional<Evidence> evidence = warmUp.trial().warmUp(context);
            String output = console.drain();
            return evidence.isPresent() ? new Reply.Finished(evidence.get(), output, isCluttered()) : new Reply.Ready();
        }
        return new Reply.Ready();
    }

    private Reply run(Trial trial, int round, Submission loaded) {
        thread.setContextClassLoader(loaded.classes);
        try {
            Object solution = loaded.solution();
            context.noteCalls(TrialContext.CONSTRUCTOR, loaded.callsInConstructor);
            Evidence evidence = trial.run(solution, round, context);
            return new Reply.Finished(evidence, console.drain(), isCluttered());
        } catch (Throwable thrown) {
            reserve = null;
            return failures.of(thrown, console.drain(), isCluttered());
        }
    }

    private Reply converse(Request.Message message, SubmissionEnd end) {
        try {
            return new Reply.Message(end.serve(message.bytes()));
        } catch (Throwable thrown) {
            reserve = null;
            return end.lastWords(thrown);
        }
    }

    private boolean isCluttered() {
        if (Thread.activeCount() > ownThreads) {
            return true;
        }
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
    }

    /** Runs when the submission calls {@code System.exit}, and when the watchdog asks the JVM to stop. */
    private void reportShutdown() {
        reserve = null;
        sayLast(failures.ofShutdown(thread, console.drain()));
    }

    private void sayLast(Reply reply) {
        try {
            channel.send(Reply.class, reply);
        } catch (IOException e) {
            // The other end has gone.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
