package org.pathmark.builtin.maze;

/** The reference solution. */
public final class Reference extends MazeTextbook {}
