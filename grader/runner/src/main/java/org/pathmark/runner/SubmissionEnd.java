package org.pathmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.bridge.CannotCross;
import org.pathmark.bridge.Endpoint;
import org.pathmark.bridge.Exposed;
import org.pathmark.bridge.Forwarder;
import org.pathmark.bridge.Handle;
import org.pathmark.bridge.Numbers;
import org.pathmark.bridge.SharedClasses;
import org.pathmark.wire.Channel;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Program;
import org.pathmark.wire.Reply;
import org.pathmark.wire.Request;

/** The submission's end of the bridge. It lasts for one run of an instructor's tests. */
class SubmissionEnd extends Endpoint {
    private final Channel channel;
    private final Console console;
    private final ForwardedStreams streams;
    private final Members members;
    private final Implementations implementations;
    private final HeapGauge heap = new HeapGauge();
    private final FailureClassifier failures;
    private volatile @Nullable Throwable fatal;
    private boolean outermost;

    /** The submission's method that a call has entered or left since the last message. */
    private volatile @Nullable String reached;

    SubmissionEnd(
            ClassLoader loader,
            String solution,
            Request.Connect connect,
            Channel channel,
            Console console,
            boolean oddNumbers) {
        super(new SharedClasses(loader, connect), oddNumbers);
        this.channel = channel;
        this.console = console;
        members = new Members(loader, solution);
        implementations = new Implementations(shared);
        failures = new FailureClassifier(frame -> Submission.owns(frame) && !shared.isGiven(frame.getClassName()));
        streams = new ForwardedStreams(console, this);
        // The submission's threads may call the tests only while a test waits for it.
        turn.lock();
    }

    /** One loader has the given classes and the submission's, as one class path would. The given ones come last, and win. */
    static SubmissionEnd of(Program program, Request.Connect connect, Channel channel, Console console) {
        List<Entry> files = new ArrayList<>(program.files());
        files.addAll(connect.given());
        return new SubmissionEnd(
                new MemoryClasses(Submission.LOADER, ClassLoader.getSystemClassLoader(), files),
                program.solution(),
                connect,
                channel,
                console,
                false);
    }

    byte[] serve(byte[] call) {
        outermost = true;
        return answer(call);
    }

    /** Says why the bridge can carry no more. */
    Reply.Aborted lastWords(Throwable thrown) {
        Throwable cause = requireNonNullElse(fatal, thrown);
        if (cause instanceof CannotCross) {
            return new Reply.Aborted(Reply.Cause.CANNOT_CROSS, String.valueOf(cause.getMessage()), List.of(), "", true);
        }
        return cause instanceof TooLarge
                ? new Reply.Aborted(
                        Reply.Cause.TOO_LARGE,
                        String.valueOf(MOST_MESSAGE_BYTES >> 20),
                        List.of(),
                        console.drain(),
                        true)
                : failures.of(cause, console.drain(), true);
    }

    void close() {
        streams.restore();
    }

    /** Reads what a test has set as standard input. It is empty at the end. */
    byte[] read(int most) {
        Object bytes;
        try {
            bytes = converse(READ, new Object[] {most});
        } catch (Throwable e) {
            throw new Console.NoInputException();
        }
        if (bytes == null) {
            throw new Console.NoInputException();
        }
        return ((Numbers) bytes).as(byte[].class);
    }

    @Override
    protected byte[] exchange(byte[] message) throws IOException {
        channel.sendBare(message);
        return ((Request.Message) channel.receive(Request.class, Request.Message::new)).bytes();
    }

    @Override
    protected @Nullable Object perform(String member, @Nullable Object[] values) throws Throwable {
        boolean letsOthersIn = outermost;
        outermost = false;
        if (letsOthersIn) {
            turn.unlock();
        }
        try {
            return member.equals(BULK) ? bulk(values) : invoke(members.find(member), values);
        } catch (OutOfMemoryError e) {
            throw broken(e, false);
        } finally {
            if (letsOthersIn) {
                turn.lock();
            }
        }
    }

    private List<@Nullable Object> bulk(@Nullable Object[] calls) throws Throwable {
        List<@Nullable Object> results = new ArrayList<>();
        for (int at = 0; at < calls.length; ) {
            int end = at + 2 + (Integer) requireNonNull(calls[at + 1]);
            results.add(
                    invoke(members.find((String) requireNonNull(calls[at])), Arrays.copyOfRange(calls, at + 2, end)));
            at = end;
        }
        return results;
    }

    private @Nullable Object invoke(Member member, @Nullable Object[] values) throws Throwable {
        String method = implementations.of(member, values[0]);
        reached = method;
        try {
            Object result = Members.use(member, values[0], Arrays.copyOfRange(values, 1, values.length));
            if (member instanceof Constructor<?> && values[0] instanceof Integer id) {
                turn.lock();
                try {
                    constructed(id, requireNonNull(result));
                } finally {
                    turn.unlock();
                }
            }
            return result;
        } finally {
            reached = method;
        }
    }

    @Override
    protected @Nullable Object call(Object proxy, Method method, @Nullable Object[] arguments) throws Throwable {
        return converse(member(method), values(proxy, arguments));
    }

    @Override
    protected Forwarder handler(Handle handle) {
        return new Forwarder(this, handle);
    }

    @Override
    protected @Nullable Object[] header() {
        if (fatal != null) {
            throw broken(fatal, false);
        }
        String method = reached;
        reached = null;
        return new @Nullable Object[] {
            streams.takeOut(),
            streams.takeErr(),
            heap.isFilling(tableWeight()),
            method == null ? null : new Numbers(method.getBytes(UTF_8))
        };
    }

    @Override
    protected void accept(@Nullable Object[] header) {
        if (header[0] instanceof Numbers forgotten) {
            forget(forgotten.as(int[].class));
        }
        if (Boolean.TRUE.equals(header[1])) {
            renewCredit();
        }
    }

    @Override
    protected Error broken(Throwable cause, boolean whileReading) {
        if (fatal == null) {
            fatal = cause;
        }
        return new RuleBroken();
    }

    private static final class TooLarge extends Error {
        private static final long serialVersionUID = 1;
    }

    @Override
    protected Error tooLarge() {
        return new TooLarge();
    }

    @Override
    protected boolean standsFor(Class<?> type, List<Class<?>> interfaces) {
        return type == Random.class;
    }

    @Override
    protected Exposed expose(Class<?> type, Class<?> declared) {
        Set<Class<?>> types = new LinkedHashSet<>();
        for (Class<?> own = type; own != null; own = own.getSuperclass()) {
            if (shared.isNamed(own) || own == Random.class) {
                types.add(own);
            } else if (types.isEmpty() && shared.isGiven(own)) {
                throw new CannotCross("The submission's " + type.getName() + " extends the given class " + own.getName()
                        + ", so it can cross neither as a value nor as a handle. Make " + own.getSimpleName()
                        + " an interface, or final.");
            }
        }
        for (Class<?> face : Handle.interfacesOf(type)) {
            if (shared.has(face)) {
                types.add(face);
            }
        }
        return new Exposed(types, true);
    }

    @Override
    protected boolean isSecret(Throwable thrown) {
        return false;
    }

    @Override
    protected List<String> account(Throwable thrown) {
        if (thrown instanceof Members.Missing) {
            return List.of(Reply.Cause.MISSING_MEMBER.name(), String.valueOf(thrown.getMessage()));
        }
        Reply.Aborted aborted = failures.of(thrown, "", false);
        List<String> lines = new ArrayList<>(List.of(aborted.cause().name(), aborted.detail()));
        lines.addAll(aborted.frames());
        return List.copyOf(lines);
    }

    @Override
    protected void arrived(Throwable thrown, List<String> account) {}
}
