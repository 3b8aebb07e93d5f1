package org.pathmark.wire;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * A method of an assignment's own interface. It is held by name, since only a sandbox may load that interface.
 *
 * @param owner the binary name of the interface, which has no other method of this name
 */
public record OwnMethod(String owner, String name) {
    public Method resolve(ClassLoader domain) throws ReflectiveOperationException {
        for (Method method : Class.forName(owner, false, domain).getMethods()) {
            if (method.getName().equals(name) && !method.isBridge()) {
                // An interface in the default package need not be public.
                method.trySetAccessible();
                return method;
            }
        }
        throw new NoSuchMethodException(owner + "." + name);
    }

    /** Calls a solution's method. An unchecked exception or error comes out as the solution threw it. */
    public static @Nullable Object invoke(Method method, Object solution, Object... arguments)
            throws ReflectiveOperationException {
        try {
            return method.invoke(solution, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }
}
