package org.pathmark.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;

/** The printed form of each state of a graph, packed into one array. Label s ends at {@code ends[s]}. */
public record Labels(byte[] text, int[] ends) {
    public static Labels of(List<?> states) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        int[] ends = new int[states.size()];
        for (int state = 0; state < ends.length; state++) {
            text.writeBytes(states.get(state).toString().getBytes(UTF_8));
            ends[state] = text.size();
        }
        return new Labels(text.toByteArray(), ends);
    }

    public int size() {
        return ends.length;
    }

    public String get(int state) {
        int start = state == 0 ? 0 : ends[state - 1];
        return new String(text, start, ends[state] - start, UTF_8);
    }
}
