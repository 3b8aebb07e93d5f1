package org.pathmark.publish;

import java.util.List;

/** A case on small graphs, built so that one kind of mistake shows. Each graph is one call of the search. */
record Trap(String name, boolean hidden, List<Sketch> calls) {
    static Trap visible(String name, Sketch... calls) {
        return new Trap(name, false, List.of(calls));
    }

    static Trap hidden(String name, Sketch... calls) {
        return new Trap(name, true, List.of(calls));
    }
}
