package org.pathmark.runner;

import java.lang.reflect.Method;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Hunt;
import org.pathmark.wire.Trial;

/** Asks a heuristic about real domain objects, in bulk. */
final class Estimator {
    private final Object problem;
    private final Object[] states;
    private final int[] again;
    private final int hunts;

    Estimator(Trial.Estimating trial, ClassLoader domain) throws ReflectiveOperationException {
        problem = parser(domain.loadClass(trial.problemType())).invoke(null, trial.problem());
        Method parser = parser(domain.loadClass(trial.stateType()));
        states = new Object[trial.states().size()];
        for (int state = 0; state < states.length; state++) {
            states[state] = parser.invoke(null, trial.states().get(state));
        }
        again = trial.again();
        hunts = trial.hunts();
    }

    Evidence ask(Object solution) {
        @SuppressWarnings("unchecked") // The assignment's interface fixes both types to those that were parsed.
        Informed<Object, Object> informed = (Informed<Object, Object>) solution;
        double[] values = new double[states.length];
        for (int state = 0; state < states.length; state++) {
            values[state] = informed.heuristic(states[state], problem);
        }
        double[] repeats = new double[again.length];
        for (int at = 0; at < again.length; at++) {
            repeats[at] = informed.heuristic(states[again[at]], problem);
        }
        return new Evidence.Estimates(values, repeats, hunts == 0 ? Hunt.NONE : hunt(informed));
    }

    @SuppressWarnings("unchecked") // Hunts are asked for only on a Problem over these states.
    private Hunt hunt(Informed<Object, Object> informed) {
        return new Hunter((Problem<Object>) problem, state -> informed.heuristic(state, problem)).hunt(states, hunts);
    }

    private static Method parser(Class<?> type) throws ReflectiveOperationException {
        return type.getMethod("parse", String.class);
    }
}
