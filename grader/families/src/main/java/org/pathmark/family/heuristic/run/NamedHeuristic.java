package org.pathmark.family.heuristic.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import org.pathmark.api.Informed;
import org.pathmark.wire.OwnMethod;

/** A solution's method that takes a state, or a state and its problem, and returns a primitive number. */
public final class NamedHeuristic {
    private NamedHeuristic() {}

    /** Returns a lambda, since an IDE would offer a class in a kit as a solution. */
    public static <S, P> Informed<S, P> of(Method method, Object solution) {
        return (state, problem) -> call(method, solution, state, problem);
    }

    private static double call(Method method, Object solution, Object state, Object problem) {
        try {
            Object value = method.getParameterCount() == 1
                    ? OwnMethod.invoke(method, solution, new Object[] {state})
                    : OwnMethod.invoke(method, solution, state, problem);
            return ((Number) requireNonNull(value)).doubleValue();
        } catch (ReflectiveOperationException e) {
            Throwable thrown = e instanceof InvocationTargetException wrapper ? wrapper.getTargetException() : e;
            throw new UndeclaredThrowableException(thrown, thrown.toString());
        }
    }
}
