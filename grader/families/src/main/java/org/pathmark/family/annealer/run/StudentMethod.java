package org.pathmark.family.annealer.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.TrialContext;

/** A student's neighbourhood, energy or schedule on one instance. It gets copies, so that what it changes harms no other method. */
final class StudentMethod {
    private final Method method;
    private final Class<?>[] types;
    private final Object solution;
    private final Objective objective;
    private final Object instance;

    StudentMethod(OwnMethod name, Object solution, Objective objective, TrialContext context)
            throws ReflectiveOperationException {
        this.solution = solution;
        this.objective = objective;
        method = name.resolve(context.domain());
        types = method.getParameterTypes();
        instance = objective.instance();
    }

    Proposal propose(int[] state, RandomGenerator random) throws ReflectiveOperationException {
        Object given = objective.argument(state);
        int[] returned = numbers(call(given, random, 0, 0));
        return new Proposal(state, numbers(given), returned);
    }

    /** Returns the state itself in place of a proposal that is none. */
    int[] neighbor(int[] state, RandomGenerator random) throws ReflectiveOperationException {
        int[] returned = numbers(call(objective.argument(state), random, 0, 0));
        return objective.isState(returned) ? returned : state;
    }

    double energy(int[] state) throws ReflectiveOperationException {
        return ((Number) requireNonNull(call(objective.argument(state), null, 0, 0))).doubleValue();
    }

    double temperature(int step, int steps) throws ReflectiveOperationException {
        return ((Number) requireNonNull(call(null, null, step, steps))).doubleValue();
    }

    private @Nullable Object call(@Nullable Object state, @Nullable RandomGenerator random, int step, int steps)
            throws ReflectiveOperationException {
        Object[] arguments = new Object[types.length];
        int next = step;
        for (int at = 0; at < types.length; at++) {
            Class<?> type = types[at];
            if (type == int.class) {
                arguments[at] = next;
                next = steps;
            } else if (type == instance.getClass()) {
                arguments[at] = instance;
            } else if (type == Random.class) {
                arguments[at] = Random.from(requireNonNull(random));
            } else {
                arguments[at] = requireNonNull(type == RandomGenerator.class ? random : state);
            }
        }
        return OwnMethod.invoke(method, solution, arguments);
    }

    /** Cuts an array that is too long, but leaves it too long. */
    private int[] numbers(@Nullable Object array) {
        int most = objective.size() + 1;
        if (array instanceof int[] cities) {
            return Arrays.copyOf(cities, Math.min(most, cities.length));
        } else if (array instanceof boolean[] taken) {
            int[] numbers = new int[Math.min(most, taken.length)];
            for (int item = 0; item < numbers.length; item++) {
                numbers[item] = taken[item] ? 1 : 0;
            }
            return numbers;
        }
        return new int[0];
    }
}
