package org.pathmark.build;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** Catches the usual mistakes in a domain's states by name, before they show as a space that never ends. */
public final class StateChecks {
    private static final int STATES_TRIED = 200;

    private StateChecks() {}

    /** Checks that states are values which expanding does not change. */
    static <S> void check(Problem<S> problem) {
        Queue<S> pending = new ArrayDeque<>(List.of(problem.start()));
        for (int tried = 0; tried < STATES_TRIED && !pending.isEmpty(); tried++) {
            S state = pending.remove();
            String before = state.toString();
            int hash = state.hashCode();
            List<Step<S>> steps = Space.steps(problem, state);
            boolean changed = !before.equals(state.toString()) || hash != state.hashCode();
            List<String> printed =
                    steps.stream().map(step -> step.state().toString()).toList();
            List<Step<S>> again = Space.steps(problem, state);
            if (changed
                    || !printed.equals(
                            steps.stream().map(step -> step.state().toString()).toList())) {
                throw new AuthoringException("States must not be mutable, but calling successors on " + before
                        + " changed a state. Make a copy, and change that.");
            }
            for (int at = 0; at < steps.size(); at++) {
                requireSame(
                        steps.get(at).state(), at < again.size() ? again.get(at).state() : "nothing");
                pending.add(steps.get(at).state());
            }
        }
    }

    private static void requireSame(Object one, Object other) {
        String type = one.getClass().getName();
        if (!one.equals(other)) {
            throw new AuthoringException(
                    "Two calls of successors gave " + one + " and " + other + ", which are not equal. " + type
                            + " needs equals; a record's own compares an array by identity, so use a List. Successors must also come in the same order each time.");
        } else if (one.hashCode() != other.hashCode()) {
            throw new AuthoringException(
                    "Two equal states, both " + one + ", have different hash codes. " + type + " needs hashCode.");
        } else if (!one.toString().equals(other.toString())
                || one.toString().equals(type + "@" + Integer.toHexString(one.hashCode()))) {
            throw new AuthoringException(
                    type + " needs a toString that shows the state. Reports print states with it.");
        }
    }
}
