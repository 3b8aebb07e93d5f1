package org.pathmark.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.pathmark.api.Displayed;
import org.pathmark.api.Problem;

/** The printed form of each state of a graph, packed into one array. Label s ends at {@code ends[s]}. */
public record Labels(byte[] text, int[] ends) {
    public static Labels of(List<?> states) {
        return of(states, Object::toString);
    }

    public static <S> Labels of(List<S> states, Function<? super S, String> writer) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        int[] ends = new int[states.size()];
        for (int state = 0; state < ends.length; state++) {
            text.writeBytes(writer.apply(states.get(state)).getBytes(UTF_8));
            ends[state] = text.size();
        }
        return new Labels(text.toByteArray(), ends);
    }

    /** Labels a problem's states as reports show them. */
    public static <S> Labels of(Problem<S> problem, List<S> states) {
        return of(states, state -> shown(problem, state));
    }

    /** Returns a state as reports show it. A set or map prints in another order in each JVM, so it is sorted. */
    @SuppressWarnings("unchecked") // A problem displays its own states.
    public static <S> String shown(Problem<S> problem, S state) {
        if (problem instanceof Displayed) {
            return String.valueOf(((Displayed<S>) problem).display(state));
        }
        boolean unordered = (state instanceof Set || state instanceof Map)
                && state.getClass().getName().startsWith("java.");
        return unordered ? ValueText.write(state) : state.toString();
    }

    public int size() {
        return ends.length;
    }

    public String get(int state) {
        int start = state == 0 ? 0 : ends[state - 1];
        return new String(text, start, ends[state] - start, UTF_8);
    }
}
