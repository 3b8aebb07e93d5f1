package org.pathmark.maze;

/** A state that knows where on a grid it is. */
public interface Located {
    /** Returns the cell that the walker stands on. */
    Cell cell();
}
