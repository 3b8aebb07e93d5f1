package org.pathmark.runner;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.Problem;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Program;

/** Loads a submission from memory. Parents are asked first, so a submission cannot replace a class of ours. */
final class Submission extends ClassLoader {
    /** Marks the student's own frames in a stack trace. */
    static final String NAME = "submission";

    private final Map<String, byte[]> files = new HashMap<>();
    private final String solutionName;
    private @Nullable Object solution;
    private @Nullable Throwable failure;

    Submission(Program program) {
        super(NAME, Problem.class.getClassLoader());
        solutionName = program.solution();
        for (Entry file : program.files()) {
            files.put(file.path(), file.content());
        }
    }

    /** Returns the one instance of the solution: a constructor may build tables that take seconds. */
    Object solution() throws Throwable {
        if (failure != null) {
            throw failure;
        }
        if (solution == null) {
            try {
                Constructor<?> constructor = loadClass(solutionName).getDeclaredConstructor();
                constructor.setAccessible(true);
                solution = constructor.newInstance();
            } catch (Throwable thrown) {
                failure = thrown;
                throw thrown;
            }
        }
        return solution;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = files.get(Entry.pathOf(name));
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
    }

    /** Finds a resource by the end of its path, since a project keeps resources in folders of its own. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        String nearest = null;
        for (String path : files.keySet()) {
            if ((path.equals(name) || path.endsWith("/" + name))
                    && (nearest == null || path.length() < nearest.length())) {
                nearest = path;
            }
        }
        return nearest == null ? null : new ByteArrayInputStream(files.get(nearest));
    }
}
