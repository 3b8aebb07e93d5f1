package org.pathmark.family.heuristic.judge;

import org.pathmark.judge.Aspect;

/** What is tested of a heuristic. */
public enum HeuristicAspect implements Aspect {
    VALUES,
    REPEATABLE,
    ADMISSIBLE,
    CONSISTENT,
    DEFINITION,
    DOMINANCE,
    STRENGTH;

    /** Tells whether every heuristic has this aspect. The others are those that h = 0 fails. */
    public boolean isSoundness() {
        return compareTo(CONSISTENT) <= 0;
    }
}
