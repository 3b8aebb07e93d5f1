package org.pathmark.junit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The submission's method that a test called last, as the submission names it. Assertions call {@code equals},
 * {@code hashCode} and {@code toString} of their own accord, so those follow that method and do not replace it.
 */
final class LastCalls {
    private static final int LONGEST_NAME = 1000;
    private static final int MOST = 4;
    private static final List<String> OF_ASSERTIONS = List.of(" equals (", " hashCode (", " toString (");

    private final Set<String> methods = new LinkedHashSet<>();
    private String latest = "";
    private boolean held;

    /** Takes the text of a {@code MemberName}. */
    synchronized void add(String method) {
        if (held || method.equals(latest)) {
            return;
        }
        latest = method;
        if (methods.size() == MOST || !isOfAssertions(method)) {
            methods.clear();
        }
        methods.add(method.length() > LONGEST_NAME ? "" : method);
    }

    private static boolean isOfAssertions(String method) {
        for (String name : OF_ASSERTIONS) {
            if (method.contains(name)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps what a failed test called from being replaced by its clean-up. */
    synchronized void hold() {
        held = true;
    }

    synchronized void clear() {
        methods.clear();
        latest = "";
        held = false;
    }

    synchronized List<String> list() {
        return List.copyOf(methods);
    }
}
