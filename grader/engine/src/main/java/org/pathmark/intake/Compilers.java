package org.pathmark.intake;

import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.pathmark.compile.Compilation;
import org.pathmark.compile.Javac;
import org.pathmark.sandbox.Exchange;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Launch;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.Sandboxes;

/** Warm compilers, each in a sandbox. One is started whenever all are busy, and one that fails is dropped. */
public final class Compilers implements AutoCloseable {
    private static final Duration TIME = Duration.ofSeconds(5);
    private static final int HEAP_MEGABYTES = 512;
    private static final int MOST_CLASS_BYTES = 32 << 20;

    private final Sandboxes sandboxes;
    private final Launch launch;
    private final Deque<Sandbox> idle = new ConcurrentLinkedDeque<>();

    public Compilers(Sandboxes sandboxes, Jars jars) {
        this.sandboxes = sandboxes;
        launch = Launch.of(
                List.of(jars.api(), jars.runner(), jars.staff()),
                HEAP_MEGABYTES,
                Javac.class,
                Launch.mounted(jars.api()));
    }

    Compilation.Result compile(Compilation job) throws Rejection, IOException {
        Sandbox warm = idle.pollFirst();
        Sandbox compiler = warm == null ? sandboxes.start(launch) : warm;
        Exchange<Compilation.Result> exchange =
                compiler.ask(Compilation.class, job, Compilation.Result.class, MOST_CLASS_BYTES, TIME);
        if (exchange.reply().isPresent() && !exchange.overran()) {
            compiler.forget();
            idle.addFirst(compiler);
            return exchange.reply().get();
        }
        compiler.close();
        if (warm != null && !exchange.overran()) {
            // It may have died of something before this submission, which only a fresh one can tell.
            return compile(job);
        }
        throw new Rejection("Compiling went past the limit of " + TIME.toSeconds() + " seconds or " + HEAP_MEGABYTES
                + " MiB. Simplify very large or deeply nested expressions, or send a jar without sources.");
    }

    @Override
    public void close() {
        for (Sandbox compiler = idle.poll(); compiler != null; compiler = idle.poll()) {
            compiler.close();
        }
    }
}
