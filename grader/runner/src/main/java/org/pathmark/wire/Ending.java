package org.pathmark.wire;

/** How one call of an algorithm ended. */
public enum Ending {
    /** It returned a path or a state. */
    FOUND,
    NO_PATH,
    /** It found no path within its depth limit, and says that the limit is why. */
    CUTOFF,
    RETURNED_NULL,
    OVER_BUDGET,
    /** It passed or returned a state that another problem had made. */
    FOREIGN_STATE,
    /** It expanded a state on the rim of a region. */
    LEFT_REGION
}
