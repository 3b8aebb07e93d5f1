package org.pathmark.wire;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one method of an interface of the student API. A family gives it its arguments by their types, so the runner needs
 * no code for each algorithm.
 */
public record Call(String contractName, String method) {
    /** Gives the argument for a parameter of some type. */
    public interface Arguments {
        Object ofType(Class<?> type);
    }

    public static Call of(Class<?> contract) {
        return new Call(contract.getName(), onlyMethod(contract).getName());
    }

    public Class<?> contract() {
        try {
            return Class.forName(contractName, false, Call.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(contractName + " is not in the student API", e);
        }
    }

    public Method declaration() {
        return onlyMethod(contract());
    }

    /** Tells whether the method has a parameter of this type. */
    public boolean takes(Class<?> type) {
        return List.of(declaration().getParameterTypes()).contains(type);
    }

    /** Calls a solution's method. An unchecked exception or error comes out as the solution threw it. */
    public static @Nullable Object invoke(Method method, Object solution, Arguments arguments)
            throws ReflectiveOperationException {
        Class<?>[] types = method.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            values[at] = arguments.ofType(types[at]);
        }
        return OwnMethod.invoke(method, solution, values);
    }

    private static Method onlyMethod(Class<?> contract) {
        Method[] methods = contract.getDeclaredMethods();
        if (methods.length != 1) {
            throw new IllegalArgumentException(contract.getName() + " must declare exactly one method");
        }
        return methods[0];
    }
}
