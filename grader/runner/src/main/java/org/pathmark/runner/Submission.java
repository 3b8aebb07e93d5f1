package org.pathmark.runner;

import org.jspecify.annotations.Nullable;
import org.pathmark.api.SuccessorCalls;
import org.pathmark.wire.Program;

/** A submission's classes, and the one instance of its solution: a constructor may build tables that take seconds. */
final class Submission {
    static final String LOADER = "submission";

    final MemoryClasses classes;
    final Program program;

    /** Of {@code successors}, which a heuristic may have a budget of. */
    long callsInConstructor;

    private @Nullable Object solution;
    private @Nullable Throwable failure;

    Submission(Program program, ClassLoader domain) {
        classes = new MemoryClasses(LOADER, domain, program.files());
        this.program = program;
    }

    static boolean owns(StackTraceElement frame) {
        return LOADER.equals(frame.getClassLoaderName());
    }

    Object solution() throws Throwable {
        if (failure != null) {
            throw failure;
        }
        if (solution == null) {
            try {
                long before = SuccessorCalls.total();
                solution = classes.instantiate(program.solution());
                callsInConstructor = SuccessorCalls.total() - before;
            } catch (Throwable thrown) {
                failure = thrown;
                throw thrown;
            }
        }
        return solution;
    }
}
