package org.pathmark.family.heuristic.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.pathmark.wire.ValueText;

/** Reads states and problems from the text in which they reach a student's code. */
public final class TextReaders {
    private TextReaders() {}

    public static boolean hasParse(Class<?> type) {
        try {
            return Modifier.isStatic(type.getMethod("parse", String.class).getModifiers());
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    /** Returns the type of a state. A class cannot say what a list holds, so that is taken from the problem's start. */
    public static Type stateType(Class<?> state, Class<?> problem) throws NoSuchMethodException {
        return hasParse(state) || state.getTypeParameters().length == 0
                ? state
                : problem.getMethod("start").getGenericReturnType();
    }

    /** Returns a reader that throws {@link IllegalArgumentException}, with a cause, where it fails. */
    public static Function<String, Object> of(Type type) throws ReflectiveOperationException {
        if (type instanceof Class<?> plain && hasParse(plain)) {
            return parser(plain.getMethod("parse", String.class));
        }
        return text -> {
            try {
                return unmodifiable(ValueText.read(type, text));
            } catch (ReflectiveOperationException | RuntimeException e) {
                throw new IllegalArgumentException(text + " is no " + type.getTypeName(), e);
            }
        };
    }

    private static Function<String, Object> parser(Method method) throws IllegalAccessException {
        MethodHandle parse = MethodHandles.publicLookup()
                .unreflect(method)
                .asType(MethodType.methodType(Object.class, String.class));
        return text -> {
            try {
                return (Object) parse.invokeExact(text);
            } catch (Error e) {
                throw e;
            } catch (Throwable e) {
                throw new IllegalArgumentException(
                        method.getDeclaringClass().getSimpleName() + " cannot read " + text, e);
            }
        };
    }

    /** A state is a value, and one object is asked about more than once. */
    @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow to start, and each upload has a new JVM.
    private static Object unmodifiable(Object value) {
        if (value instanceof List<?> list) {
            return Collections.unmodifiableList(fill(new ArrayList<>(list.size()), list));
        } else if (value instanceof Set<?> set) {
            return Collections.unmodifiableSet(fill(new LinkedHashSet<>(), set));
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, held) -> copy.put(unmodifiable(key), unmodifiable(held)));
            return Collections.unmodifiableMap(copy);
        }
        return value;
    }

    private static <C extends Collection<Object>> C fill(C copy, Collection<?> values) {
        for (Object value : values) {
            copy.add(unmodifiable(value));
        }
        return copy;
    }
}
