package org.pathmark.runner;

import java.lang.reflect.Method;
import org.pathmark.api.Informed;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Trial;

/** Asks a heuristic about real domain objects, in bulk. */
final class Estimator {
    private final Object problem;
    private final Object[] states;
    private final int[] again;

    Estimator(Trial.Estimating trial) throws ReflectiveOperationException {
        problem = parser(trial.problemType()).invoke(null, trial.problem());
        Method parser = parser(trial.stateType());
        states = new Object[trial.states().size()];
        for (int state = 0; state < states.length; state++) {
            states[state] = parser.invoke(null, trial.states().get(state));
        }
        again = trial.again();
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
        return new Evidence.Estimates(values, repeats);
    }

    private static Method parser(String type) throws ReflectiveOperationException {
        return Class.forName(type).getMethod("parse", String.class);
    }
}
