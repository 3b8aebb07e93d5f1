package org.pathmark.textbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Reads paths off a map from each state to the one before it. */
public final class Parents {
    private Parents() {}

    public static <S> List<S> pathTo(S end, Map<S, S> parents) {
        List<S> path = new ArrayList<>();
        for (S state = end; state != null; state = parents.get(state)) {
            path.add(state);
        }
        Collections.reverse(path);
        return path;
    }
}
