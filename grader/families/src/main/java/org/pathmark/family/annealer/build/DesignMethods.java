package org.pathmark.family.annealer.build;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.pathmark.api.Knapsack;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.wire.OwnMethod;

/** Finds a part's methods in the interfaces of the reference, and checks that the runner can call them. */
record DesignMethods(OwnMethod neighbor, OwnMethod energy, OwnMethod temperature) {
    static DesignMethods of(AnnealerPart part, Object reference, boolean tours) {
        Class<?> state = tours ? int[].class : boolean[].class;
        Class<?> instance = tours ? double[][].class : Knapsack.class;
        String solution = state.getSimpleName() + " solution";
        return new DesignMethods(
                find(
                        reference,
                        part.neighbor(),
                        state,
                        instance,
                        Set.of(List.of(state, RandomGenerator.class), List.of(state, Random.class)),
                        solution + ", RandomGenerator random"),
                find(reference, part.energy(), double.class, instance, Set.of(List.of(state)), solution),
                find(
                        reference,
                        part.temperature(),
                        double.class,
                        instance,
                        Set.of(List.of(int.class), List.of(int.class, int.class)),
                        "int step, int steps"));
    }

    /** Takes each list of parameters that will do beside the instance, and the usual one as source. */
    private static OwnMethod find(
            Object reference,
            String name,
            Class<?> result,
            Class<?> instance,
            Set<List<Class<?>>> shapes,
            String usual) {
        List<Class<?>> interfaces = new ArrayList<>();
        for (Class<?> type = reference.getClass(); type != null; type = type.getSuperclass()) {
            interfaces.addAll(List.of(type.getInterfaces()));
        }
        List<Method> found = interfaces.stream()
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(method -> method.getName().equals(name))
                .distinct()
                .toList();
        String declaration =
                result.getSimpleName() + " " + name + "(" + usual + ", " + instance.getSimpleName() + " instance)";
        if (found.size() != 1) {
            throw new AuthoringException("An AnnealerPart names the method " + name + ", but the interface of "
                    + reference.getClass().getName() + " has " + (found.isEmpty() ? "none" : "several")
                    + " of that name. Declare one, as " + declaration + ".");
        }
        Method method = found.getFirst();
        List<Class<?>> others = Stream.of(method.getParameterTypes())
                .filter(type -> type != instance)
                .toList();
        if (method.getReturnType() != result
                || shapes.stream()
                        .noneMatch(shape -> shape.size() == others.size()
                                && others.containsAll(shape)
                                && shape.containsAll(others))) {
            throw new AuthoringException("An AnnealerPart cannot call " + name + " as "
                    + method.getDeclaringClass().getName() + " declares it. Declare it as " + declaration
                    + ". The instance may be left out.");
        }
        return new OwnMethod(method.getDeclaringClass().getName(), name);
    }
}
