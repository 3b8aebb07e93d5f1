package org.pathmark.key;

/** The property that a case tests. */
public enum Aspect {
    VALUES,
    REPEATABLE,
    ADMISSIBLE,
    CONSISTENT,
    STRENGTH,
    SEARCH,
    DOWNHILL,
    UPHILL,
    BEST_STATE,
    QUALITY,
    CLIMB,
    MOVES,
    GOALS,
    COSTS,
    SIZE
}
