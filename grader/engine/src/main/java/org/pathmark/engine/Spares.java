package org.pathmark.engine;

import com.google.common.base.Stopwatch;
import com.google.common.collect.EvictingQueue;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.pathmark.catalog.Coursework;
import org.pathmark.catalog.Limits;
import org.pathmark.catalog.Published;
import org.pathmark.key.Check;
import org.pathmark.sandbox.Pace;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.Sandboxes;

/** A few student sandboxes that wait for their submissions. They are made only while the machine has a core to spare. */
final class Spares implements AutoCloseable {
    private static final long QUIET_MILLIS = 30;

    /** Trials that take less than this together are gone through again, since only code that runs often is compiled. */
    private static final Duration REHEARSAL = Duration.ofMillis(300);

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** A sandbox goes on rehearsing only until it is wanted. */
    private record Spare(Coursework coursework, AtomicBoolean wanted, CompletableFuture<Optional<Sandbox>> sandbox) {
        Spare(Coursework coursework) {
            this(coursework, new AtomicBoolean(), new CompletableFuture<>());
        }

        Optional<Sandbox> claim() {
            wanted.set(true);
            return sandbox.join().filter(Sandbox::isAlive);
        }
    }

    private final Runners runners;
    private final int most;
    private final Deque<Spare> spares = new ArrayDeque<>();
    private final Queue<Published> wishes;
    private final ScheduledExecutorService starter =
            Executors.newSingleThreadScheduledExecutor(Sandboxes.daemons("sandbox-starter"));
    private int gradings;
    private boolean stirred;
    private boolean scheduled;

    Spares(Runners runners, int most) {
        this.runners = runners;
        this.most = most;
        wishes = EvictingQueue.create(most);
    }

    boolean areKept() {
        return most > 0;
    }

    /** Counts a grading in, with 1, or out, with -1. */
    synchronized void count(int change) {
        gradings += change;
        stirred = true;
    }

    /** Asks for one more rehearsed sandbox, soon. */
    synchronized void replenish(Published assignment) {
        wishes.add(assignment);
        schedule();
    }

    /** Asks for a rehearsed sandbox unless the assignment has one. */
    synchronized void ensure(Published assignment) {
        if (Stream.concat(
                        wishes.stream().map(Published::coursework),
                        spares.stream().map(Spare::coursework))
                .noneMatch(known -> isSame(known, assignment.coursework()))) {
            replenish(assignment);
        }
    }

    /** Starts a sandbox at once, for a submission that is almost there. */
    synchronized void hurry(Coursework coursework) {
        Spare spare = new Spare(coursework);
        spares.add(spare);
        starter.execute(() -> make(spare, List.of()));
    }

    private void schedule() {
        if (!scheduled && !wishes.isEmpty() && !starter.isShutdown()) {
            scheduled = true;
            stirred = false;
            var unused = starter.schedule(this::grantAWish, QUIET_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void grantAWish() {
        Published wish;
        Spare spare;
        Spare oldest;
        synchronized (this) {
            scheduled = false;
            wish = stirred || gradings >= CORES || starter.isShutdown() ? null : wishes.poll();
            schedule();
            if (wish == null
                    || spares.stream()
                                    .filter(known -> isSame(known.coursework(), wish.coursework()))
                                    .count()
                            >= most) {
                return;
            }
            oldest = spares.size() >= most ? spares.removeFirst() : null;
            spare = new Spare(wish.coursework());
            spares.addLast(spare);
        }
        if (oldest != null) {
            var unused = oldest.sandbox().thenAccept(sandbox -> sandbox.ifPresent(Sandbox::close));
        }
        make(spare, wish.key().withoutHidden().checks());
    }

    private void make(Spare spare, List<Check> visible) {
        try {
            Sandbox sandbox =
                    runners.prepare(spare.coursework(), spare.coursework().limits(), Pace.EAGER);
            Stopwatch spent = Stopwatch.createStarted();
            for (int at = 0;
                    !visible.isEmpty()
                            && !spare.wanted().get()
                            && (at < visible.size() || spent.elapsed().compareTo(REHEARSAL) < 0);
                    at++) {
                Runners.rehearse(sandbox, visible.get(at % visible.size()).trial());
            }
            spare.sandbox().complete(Optional.of(sandbox));
        } catch (IOException e) {
            // Starting another, when one is needed, will say why.
        } finally {
            spare.sandbox().complete(Optional.empty());
        }
    }

    /** Returns a sandbox that has an assignment's public classes: a spare if there is one, or else a new one. */
    Sandbox take(Coursework coursework, Limits limits) throws IOException {
        Optional<Spare> match;
        synchronized (this) {
            match = spares.stream()
                    .filter(spare -> isSame(spare.coursework(), coursework)
                            && coursework.limits().heapMegabytes() == limits.heapMegabytes())
                    .findFirst();
            match.ifPresent(taken -> spares.removeIf(spare -> isSame(spare, taken)));
        }
        Optional<Sandbox> ready = match.flatMap(Spare::claim);
        return ready.isPresent() ? ready.get() : runners.prepare(coursework, limits, Pace.THRIFTY);
    }

    /** Each published assignment has its own object, and comparing bundles would be slow. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Object one, Object other) {
        return one == other;
    }

    @Override
    public void close() {
        List<Spare> left;
        synchronized (this) {
            starter.shutdown();
            left = List.copyOf(spares);
            spares.clear();
        }
        left.forEach(spare -> spare.claim().ifPresent(Sandbox::close));
    }
}
