package org.pathmark.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Starts sandboxes. There is no other way to run anyone's code. */
public final class Sandboxes implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofSeconds(60);

    private final Jdk jdk;
    private final CommandLines commands;

    /** Every sandbox is this one thread's child: bubblewrap dies with the thread that started it, not the process. */
    private final ExecutorService launcher = Executors.newSingleThreadExecutor(daemons("sandbox-launcher"));

    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(daemons("sandbox-watchdog"));

    public Sandboxes(Jdk jdk, Map<String, String> environment) throws IOException {
        this.jdk = jdk;
        commands = new CommandLines(jdk, Host.of(environment));
    }

    /** Makes threads that do not keep the JVM alive. */
    public static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public Jdk jdk() {
        return jdk;
    }

    /** Returns the path of every shared library that a sandbox can see. */
    public List<String> libraries() {
        return commands.libraries();
    }

    /** Starts a JVM, and waits until its program has opened the channel. */
    public Sandbox start(Launch launch) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(commands.of(launch));
        builder.environment().clear();
        Process process;
        try {
            process = launcher.submit(builder::start).get();
        } catch (ExecutionException e) {
            throw new SandboxException("The sandbox did not start: " + e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SandboxException("The sandbox did not start: the grader is shutting down.");
        }
        Future<?> impatience = watchdog.schedule(
                () -> process.toHandle().destroyForcibly(), LONGEST_START.toSeconds(), TimeUnit.SECONDS);
        try {
            Optional<ProcessHandle> jvm = process.getInputStream().read() < 0
                    ? Optional.empty()
                    : process.children().filter(Meter::isJava).findFirst();
            if (jvm.isEmpty()) {
                process.toHandle().destroyForcibly();
                String complaint = new String(process.getErrorStream().readNBytes(2000), UTF_8);
                process.destroyForcibly();
                throw new SandboxException(Host.mend(complaint));
            }
            return new Sandbox(process, jvm.get(), watchdog);
        } finally {
            impatience.cancel(false);
        }
    }

    /** Ends every sandbox that is still running. */
    @Override
    public void close() {
        launcher.shutdown();
        watchdog.shutdownNow();
    }
}
