package org.pathmark.maze;

import org.pathmark.api.AStar;
import org.pathmark.api.Greedy;
import org.pathmark.api.Informed;

/** The assignment {@code maze}: one heuristic for 4-way and 8-way grids, greedy best-first search, and A*. */
public interface MazeSearch extends Informed<Cell, Maze>, Greedy, AStar {}
