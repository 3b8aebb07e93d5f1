package org.pathmark.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pathmark.bridge.CannotCross;
import org.pathmark.bridge.Declared;
import org.pathmark.bridge.Endpoint;
import org.pathmark.bridge.Exposed;
import org.pathmark.bridge.Forwarder;
import org.pathmark.bridge.Handle;
import org.pathmark.bridge.MemberName;
import org.pathmark.bridge.Numbers;
import org.pathmark.bridge.SharedClasses;
import org.pathmark.junit.classes.SuiteClasses;
import org.pathmark.wire.Reply;

/** The tests' end of the bridge. It lasts for one run. */
final class TestsEnd extends Endpoint {
    private static final int MOST_READ = 1 << 16;
    private static final String NEW_SOLUTION = new MemberName("", MemberName.CONSTRUCTOR, "()V", false).text();

    private static final ClassValue<Class<?>> BOXED = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
            return MethodType.methodType(type).wrap().returnType();
        }
    };

    private final SuiteRun run;
    private final Set<String> stubs;
    private final Set<String> readOnly;
    private final Set<String> called = ConcurrentHashMap.newKeySet();
    private final CollectionSchedule collections = new CollectionSchedule();
    private final Callbacks callbacks = new Callbacks();
    private long calls;
    private boolean isNewTest;

    TestsEnd(SuiteRun run, ClassLoader loader, SuiteClasses classes) {
        super(new SharedClasses(loader, classes.loaded().connect()), true);
        this.run = run;
        stubs = classes.stubs();
        readOnly = classes.readOnlyFields();
    }

    long calls() {
        return calls;
    }

    List<String> called() {
        return List.copyOf(called);
    }

    void startTest() {
        isNewTest = true;
    }

    Object newSolution(Class<?> contract) throws Throwable {
        return requireNonNull(checked(send(NEW_SOLUTION, new Object[1]), contract));
    }

    @Override
    protected @Nullable Object call(Object proxy, Method method, @Nullable Object[] arguments) throws Throwable {
        return call(member(method), proxy, arguments, method.getGenericParameterTypes(), method.getReturnType());
    }

    /** Has the submission construct the object that a stub stands for. */
    @Nullable
    Object construct(String member, Object stub, @Nullable Object[] arguments, Type[] declared) throws Throwable {
        turn.lock();
        try {
            return call(member, reserve(stub), arguments, declared, void.class);
        } finally {
            turn.unlock();
        }
    }

    @Nullable
    Object call(
            String member, @Nullable Object target, @Nullable Object[] arguments, Type[] declared, Class<?> returned)
            throws Throwable {
        @Nullable Object[] values = values(target, arguments);
        for (int at = 0; at < declared.length; at++) {
            values[at + 1] = new Declared(arguments[at], Exposure.declared(declared[at]));
        }
        BulkCalls bulk = BulkCalls.noting();
        if (bulk != null) {
            called.add(member);
            return bulk.note(member, values, returned);
        }
        return checked(send(member, values), returned);
    }

    List<?> callBulk(@Nullable Object[] values, List<Class<?>> returned) throws Throwable {
        if (!(send(BULK, values) instanceof ArrayList<?> results) || results.size() != returned.size()) {
            throw broken(new IllegalArgumentException("not one result for each call"), true);
        }
        for (int at = 0; at < results.size(); at++) {
            checked(results.get(at), returned.get(at));
        }
        return new ArrayList<>(results);
    }

    private @Nullable Object send(String member, @Nullable Object[] values) throws Throwable {
        turn.lock();
        try {
            calls++;
            called.add(member);
            return converse(member, values);
        } finally {
            turn.unlock();
        }
    }

    private @Nullable Object checked(@Nullable Object result, Class<?> type) {
        if (type == void.class) {
            return null;
        } else if (result == null || BOXED.get(type).isInstance(result)) {
            return result;
        }
        throw fail(new CannotCross("The submission returned an object that cannot cross as a " + type.getTypeName()
                + ". Declare an interface in its place, or return a string, a record or a collection."));
    }

    /** Makes the test fail, even if it or the submission catches what this returns. */
    Error fail(Error failure) {
        run.failTest(failure);
        return failure;
    }

    @Override
    protected byte[] exchange(byte[] message) throws IOException {
        return run.exchange(message);
    }

    @Override
    protected @Nullable Object perform(String member, @Nullable Object[] values) throws Throwable {
        if (member.equals(READ)) {
            return run.read(Math.clamp((Integer) requireNonNull(values[0]), 0, MOST_READ));
        }
        Exposed exposed = exposed(values[0]);
        if (exposed == null) {
            throw new IllegalArgumentException("not a handle");
        }
        Method method = callbacks.find(member, exposed);
        calls++;
        try {
            return new Declared(
                    method.invoke(values[0], Arrays.copyOfRange(values, 1, values.length)),
                    Exposure.declared(method.getGenericReturnType()));
        } catch (InvocationTargetException e) {
            Throwable thrown = requireNonNull(e.getCause());
            throw thrown instanceof AssertionError failure && !run.isFromSubmission(failure) ? fail(failure) : thrown;
        }
    }

    @Override
    protected Forwarder handler(Handle handle) {
        return new WaryForwarder(this, handle);
    }

    @Override
    protected Object adopt(Object empty) {
        if (empty instanceof TreeSet<?> set && isRemote(set.comparator())) {
            return new WarySorted.Elements<>(set.comparator());
        }
        return empty instanceof TreeMap<?, ?> map && isRemote(map.comparator())
                ? new WarySorted.Entries<>(map.comparator())
                : empty;
    }

    @Override
    protected @Nullable Object[] header() throws ReflectiveOperationException {
        run.requireSubmission();
        Numbers forgotten = null;
        if (collections.isDue(tableWeight(), isNewTest)) {
            forgotten = new Numbers(collect());
            collections.done(tableWeight());
        }
        if (isNewTest) {
            renewCredit();
        }
        @Nullable Object[] header = {forgotten, isNewTest};
        isNewTest = false;
        return header;
    }

    @Override
    protected void accept(@Nullable Object[] header) {
        run.print(header[0], System.out);
        run.print(header[1], System.err);
        if (Boolean.TRUE.equals(header[2])) {
            collections.request();
        }
        if (header[3] instanceof Numbers method) {
            run.lastCalls().add(new String(method.as(byte[].class), UTF_8));
        }
    }

    @Override
    protected Error broken(Throwable cause, boolean whileReading) {
        return run.abandon(cause, whileReading);
    }

    @Override
    protected Error tooLarge() {
        return new CannotCross(
                "It passes more than " + (MOST_MESSAGE_BYTES >> 20) + " MiB in one call. Pass it in parts.");
    }

    @Override
    protected boolean isReadOnly(Field field) {
        return readOnly.contains(field.getDeclaringClass().getName().replace('.', '/') + "." + field.getName());
    }

    /** A nested class of the submission's may share no more than its name with the reference's. */
    @Override
    protected boolean standsFor(Class<?> type, List<Class<?>> interfaces) {
        return type == Random.class
                || (stubs.contains(type.getName())
                        && !type.isEnum()
                        && (!type.isMemberClass()
                                || Modifier.isPublic(type.getModifiers())
                                || interfaces.stream().allMatch(face -> face.isAssignableFrom(type))));
    }

    @Override
    protected Exposed expose(Class<?> type, Class<?> declared) {
        return Exposure.of(type, declared, this);
    }

    /** A failed assertion's message has the expected value. */
    @Override
    protected boolean isSecret(Throwable thrown) {
        return thrown instanceof AssertionError;
    }

    @Override
    protected List<String> account(Throwable thrown) {
        return List.of();
    }

    @Override
    protected void arrived(Throwable thrown, List<String> account) {
        run.submissionThrew(
                thrown,
                new Reply.Aborted(
                        Reply.Cause.valueOf(account.get(0)),
                        account.get(1),
                        account.subList(2, account.size()),
                        "",
                        false));
    }
}
