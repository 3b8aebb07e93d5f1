package org.pathmark.family.heuristic.build;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pathmark.api.Informed;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.family.heuristic.run.HeuristicTrial;
import org.pathmark.family.heuristic.run.NamedHeuristic;
import org.pathmark.wire.OwnMethod;

/**
 * The method through which solutions give a heuristic.
 *
 * @param own its declaration, unless it is {@code Informed.heuristic}
 */
record HeuristicMethod(Optional<Method> own) {
    static final HeuristicMethod INFORMED = new HeuristicMethod(Optional.empty());
    private static final Set<Class<?>> NUMBERS = Set.of(double.class, float.class, long.class, int.class);

    /** Finds a method among the reference's interfaces, and checks that it fits a part's states and problems. */
    static HeuristicMethod find(String name, HeuristicPart<?, ?> part, Object reference) {
        if (name.equals(HeuristicTrial.INFORMED.name()) && reference instanceof Informed) {
            return INFORMED;
        }
        String domain = part.problemType().getPackageName();
        List<Method> declared = interfaces(reference.getClass())
                .sorted(Comparator.comparing(type -> !type.getPackageName().equals(domain)))
                .map(type -> Stream.of(type.getMethods())
                        .filter(method -> method.getName().equals(name) && !method.isBridge())
                        .toList())
                .filter(methods -> !methods.isEmpty())
                .findFirst()
                .orElse(List.of());
        String state = part.stateType().getSimpleName();
        String mend = "\"double " + name + "(" + state + " state, "
                + part.problemType().getSimpleName() + " problem);\" or \"int " + name + "(" + state + " state);\"";
        if (declared.isEmpty()) {
            throw new AuthoringException("The outline names the heuristic " + name + ", but no interface of "
                    + reference.getClass().getName() + " has that method. Declare it in the assignment's interface, as "
                    + mend + ", and write it in the reference.");
        }
        Method method = declared.getFirst();
        String where = method.getDeclaringClass().getName() + "." + name;
        if (declared.size() > 1) {
            throw new AuthoringException(where + " is overloaded. Give each heuristic a name of its own.");
        } else if (!fits(method, part)) {
            throw new AuthoringException(where + " cannot be graded as a heuristic. Declare it as " + mend + ".");
        }
        method.trySetAccessible();
        return new HeuristicMethod(Optional.of(method));
    }

    private static Stream<Class<?>> interfaces(Class<?> type) {
        return Stream.concat(
                Stream.of(type.getInterfaces()),
                Stream.ofNullable(type.getSuperclass()).flatMap(HeuristicMethod::interfaces));
    }

    private static boolean fits(Method method, HeuristicPart<?, ?> part) {
        List<Class<?>> takes = MethodType.methodType(void.class, method.getParameterTypes())
                .wrap()
                .parameterList();
        return !Modifier.isStatic(method.getModifiers())
                && NUMBERS.contains(method.getReturnType())
                && (takes.size() == 1 || (takes.size() == 2 && takes.getLast().isAssignableFrom(part.problemType())))
                && takes.getFirst().isAssignableFrom(part.stateType());
    }

    OwnMethod called() {
        return own.map(method -> new OwnMethod(method.getDeclaringClass().getName(), method.getName()))
                .orElse(HeuristicTrial.INFORMED);
    }

    String name() {
        return called().name();
    }

    boolean takesProblem() {
        return own.map(method -> method.getParameterCount() == 2).orElse(true);
    }

    @SuppressWarnings("unchecked") // A solution implements the assignment's interface.
    <S, P> Informed<S, P> of(Object solution) {
        return own.isPresent() ? NamedHeuristic.of(own.get(), solution) : (Informed<S, P>) solution;
    }
}
