package org.pathmark.junit;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pathmark.bridge.CannotCross;
import org.pathmark.bridge.MemberName;

/** Carries the calls that tests make of a named class's stub. */
final class StubCalls {
    private record Stubbed(MemberName name, MethodType type) {}

    private final TestsEnd bridge;
    private final Set<String> stubs;
    private final Map<String, Stubbed> stubbed = new ConcurrentHashMap<>();

    StubCalls(TestsEnd bridge, Set<String> stubs) {
        this.bridge = bridge;
        this.stubs = stubs;
    }

    @Nullable
    Object call(@Nullable Object target, String member, @Nullable Object[] arguments) throws Throwable {
        Stubbed stub = stubbed.computeIfAbsent(member, this::parse);
        Type[] declared = stub.type().parameterArray();
        if (stub.name().name().equals(MemberName.CONSTRUCTOR)) {
            if (!stubs.contains(requireNonNull(target).getClass().getName()) || BulkCalls.noting() != null) {
                throw bridge.fail(
                        new CannotCross(
                                "It constructs " + stub.name().owner()
                                        + " inside Bulk, or for a subclass. Call the constructor directly, and let a class of the tests' hold the object in a field."));
            }
            return bridge.construct(member, target, arguments, declared);
        }
        Object result =
                bridge.call(member, target, arguments, declared, stub.type().returnType());
        if (stub.name().name().equals("equals")
                && stub.type().parameterList().equals(List.of(Object.class))
                && BulkCalls.noting() == null
                && Boolean.TRUE.equals(result)
                && !bridge.isRemote(arguments[0])) {
            throw bridge.fail(new AssertionError("Your " + stub.name().owner() + " says that it equals "
                    + (arguments[0] == null ? "null." : "an object of another class.")));
        }
        return result;
    }

    private Stubbed parse(String member) {
        MemberName name = MemberName.parse(member);
        return new Stubbed(name, name.type(bridge.shared.loader()));
    }
}
