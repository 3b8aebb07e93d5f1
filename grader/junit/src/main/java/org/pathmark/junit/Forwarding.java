package org.pathmark.junit;

import org.jspecify.annotations.Nullable;

/** What the stubs of students' classes call. */
public final class Forwarding {
    private Forwarding() {}

    public static @Nullable Object call(@Nullable Object target, String member, @Nullable Object[] arguments)
            throws Throwable {
        return SuiteRun.current().stubCalls().call(target, member, arguments);
    }

    public static @Nullable Object get(@Nullable Object target, String member) throws Throwable {
        return call(target, member, new Object[0]);
    }

    public static void set(@Nullable Object target, @Nullable Object value, String member) throws Throwable {
        call(target, member, new @Nullable Object[] {value});
    }
}
