package org.pathmark.wire;

import java.util.List;
import java.util.Optional;

/** What the runner is asked to do with a submission. It is a public record of inputs, and never holds an answer. */
public interface Trial {
    /** Returns the name of the student's method that is called. */
    String method();

    /** Returns the interface of the student API that declares the method, or {@code Object} if none does. */
    Class<?> contract();

    /** Returns the names of the methods that it calls through the assignment's own interface. */
    default List<String> ownMethods() {
        return List.of();
    }

    /** Returns the names of the classes that the trial needs as that interface's type arguments, if it fixes them. */
    default List<String> typeArguments() {
        return List.of();
    }

    /** Returns an upper bound on the size of the evidence, in bytes. */
    long evidenceBytes();

    /**
     * Calls the solution and gathers the evidence. It judges nothing, and passes on whatever the solution throws.
     *
     * @param round counts the reruns before this one
     */
    Evidence run(Object solution, int round, TrialContext context) throws ReflectiveOperationException;

    /** Runs the trial without a submission while a sandbox waits, where that makes the real run faster. */
    default Optional<Evidence> warmUp(TrialContext context) throws ReflectiveOperationException {
        return Optional.empty();
    }
}
