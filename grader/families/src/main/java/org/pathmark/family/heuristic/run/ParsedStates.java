package org.pathmark.family.heuristic.run;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.pathmark.wire.Labels;

/** A problem's states, read once for all of the heuristics that are asked about them. */
final class ParsedStates {
    private final Labels texts;
    private final Function<String, Object> reader;
    private Object @Nullable [] kept;
    private int hash;

    /** The method that has had the kept states, or nothing. */
    private String lentTo = "";

    ParsedStates(Labels texts, Function<String, Object> reader) {
        this.texts = texts;
        this.reader = reader;
    }

    /**
     * Returns the states by their numbers. If another method has changed any, they are read again.
     *
     * @param keep whether they are likely to be wanted again. Otherwise each is read when it is asked about, which is
     *     less work in all
     */
    IntFunction<Object> lend(String method, boolean keep) {
        if (kept != null && !lentTo.isEmpty() && !lentTo.equals(method) && hash != Arrays.hashCode(kept)) {
            kept = null;
        }
        if (kept == null && keep && hasRoom()) {
            Object[] all = new Object[texts.size()];
            Arrays.setAll(all, this::read);
            hash = Arrays.hashCode(all);
            kept = all;
        }
        lentTo = method;
        Object[] all = kept;
        return all == null ? this::read : state -> all[state];
    }

    private Object read(int state) {
        return reader.apply(texts.get(state));
    }

    /** The heap is the submission's. */
    private static boolean hasRoom() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 3;
    }
}
