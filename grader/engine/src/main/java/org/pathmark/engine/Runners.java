package org.pathmark.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.pathmark.catalog.Limits;
import org.pathmark.catalog.Published;
import org.pathmark.key.Check;
import org.pathmark.runner.Runner;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Launch;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.SandboxException;
import org.pathmark.sandbox.Sandboxes;
import org.pathmark.wire.Program;
import org.pathmark.wire.Reply;
import org.pathmark.wire.Request;
import org.pathmark.wire.Trial;

/** Hands out student sandboxes. Each is used once; a few may be started ahead, with their visible inputs read. */
public final class Runners implements AutoCloseable {
    private static final String MODULE = "org.pathmark.runner";
    private static final Duration PREPARATION_TIME = Duration.ofSeconds(30);
    private static final int READY_BYTES = 1024;

    private record Spare(String version, Limits limits, CompletableFuture<Sandbox> sandbox) {}

    private final Sandboxes sandboxes;
    private final Jars jars;
    private final int mostSpares;
    private final Deque<Spare> spares = new ArrayDeque<>();
    private final ExecutorService starter = Executors.newSingleThreadExecutor(Sandboxes.daemons("sandbox-starter"));

    public Runners(Sandboxes sandboxes, Jars jars, int mostSpares) {
        this.sandboxes = sandboxes;
        this.jars = jars;
        this.mostSpares = mostSpares;
    }

    /** Returns a sandbox that holds the program, and has run none of it. */
    Sandbox load(Published assignment, Limits limits, Program program) throws IOException {
        Optional<Sandbox> spare = takeSpare(assignment.version(), limits);
        Sandbox sandbox = spare.isPresent() ? spare.get() : prepare(assignment, limits, List.of());
        return tell(sandbox, new Request.Load(program));
    }

    /** Starts a sandbox that has an assignment's public classes, and has read the inputs of some trials. */
    private Sandbox prepare(Published assignment, Limits limits, List<Trial> trials) throws IOException {
        return tell(start(limits), new Request.Prepare(assignment.coursework().domain(), trials));
    }

    /** Starts a sandbox for the next submission to an assignment, in place of the oldest if there are too many. */
    synchronized void anticipate(Published assignment) {
        if (mostSpares == 0 || starter.isShutdown()) {
            return;
        }
        Limits limits = assignment.coursework().limits();
        if (spares.size() == mostSpares) {
            if (spares.stream().allMatch(spare -> spare.version().equals(assignment.version()))) {
                return;
            }
            var unused = spares.removeFirst().sandbox().thenAcceptAsync(Sandbox::close, starter);
        }
        List<Trial> visible = assignment.key().withoutHidden().checks().stream()
                .map(Check::trial)
                .toList();
        spares.addLast(new Spare(
                assignment.version(),
                limits,
                CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                return prepare(assignment, limits, visible);
                            } catch (IOException e) {
                                throw new UncheckedIOException(e);
                            }
                        },
                        starter)));
    }

    private Optional<Sandbox> takeSpare(String version, Limits limits) {
        Optional<Spare> match;
        synchronized (this) {
            match = spares.stream()
                    .filter(spare ->
                            spare.version().equals(version) && spare.limits().heapMegabytes() == limits.heapMegabytes())
                    .findFirst();
            match.ifPresent(spares::remove);
        }
        // If a spare failed to start or has died, starting another will say why.
        return match.flatMap(spare -> spare.sandbox()
                        .handle((sandbox, failure) -> Optional.ofNullable(sandbox))
                        .join())
                .filter(Sandbox::isAlive);
    }

    Sandbox start(Limits limits) throws IOException {
        List<Path> modules = List.of(jars.api(), jars.runner());
        List<String> arguments = new ArrayList<>(List.of(
                "-Xms128m",
                "--add-opens=java.base/java.io=" + MODULE,
                "-p",
                Launch.searchPath(modules),
                "-m",
                MODULE + "/" + Runner.class.getName()));
        arguments.addAll(sandboxes.libraries());
        return sandboxes.start(new Launch(modules, limits.heapMegabytes(), arguments));
    }

    /** Sends a request that runs no student code, so that any failure is the grader's. */
    static Sandbox tell(Sandbox sandbox, Request request) throws SandboxException {
        Optional<Reply> reply = sandbox.ask(Request.class, request, Reply.class, READY_BYTES, PREPARATION_TIME)
                .reply();
        if (reply.filter(Reply.Ready.class::isInstance).isEmpty()) {
            sandbox.close();
            throw new SandboxException("The runner died before any of the submission had run.");
        }
        return sandbox;
    }

    @Override
    public synchronized void close() {
        starter.shutdown();
        for (Spare spare : spares) {
            spare.sandbox()
                    .thenAccept(Sandbox::close)
                    .exceptionally(failure -> null)
                    .join();
        }
        spares.clear();
    }
}
