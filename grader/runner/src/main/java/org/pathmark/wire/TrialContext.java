package org.pathmark.wire;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the trials of one submission share. */
public final class TrialContext {
    /** Stands for a solution's constructor and static initializers where a method is named. */
    public static final String CONSTRUCTOR = "<init>";

    private final ClassLoader domain;
    private final IdentityHashMap<Graph, Labels> labels;
    private final IdentityHashMap<Object, Object> prepared = new IdentityHashMap<>();
    private final Map<String, Long> mostCalls = new ConcurrentHashMap<>();

    /** Makes a context whose states give nothing away. {@code domain} has the assignment's public classes. */
    public TrialContext(ClassLoader domain) {
        this(domain, new IdentityHashMap<>());
    }

    /** Makes a context whose states print as their labels, for a student who is debugging. */
    public TrialContext(ClassLoader domain, IdentityHashMap<Graph, Labels> labels) {
        this.domain = domain;
        this.labels = labels;
    }

    public ClassLoader domain() {
        return domain;
    }

    public Optional<Labels> labels(Graph graph) {
        return Optional.ofNullable(labels.get(graph));
    }

    /** Keeps the result of work on a trial, or on a part of one, for a later run. */
    public void prepare(Object source, Object result) {
        prepared.put(source, result);
    }

    public <T> @Nullable T prepared(Object source, Class<T> type) {
        return type.cast(prepared.get(source));
    }

    /** Notes how often {@code successors} was called in one call of a submission's method. */
    public void noteCalls(String method, long calls) {
        mostCalls.put(method, Math.max(calls, mostCalls(method)));
    }

    public long mostCalls(String method) {
        return mostCalls.getOrDefault(method, 0L);
    }
}
