package org.pathmark.builtin.collect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.ToDoubleBiFunction;
import org.pathmark.api.Step;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Grid;

/** Lower bounds on what is left of an errand. */
public final class Relaxations {
    private final Map<Grid, Map<Cell, Map<Cell, Integer>>> stepCounts = new HashMap<>();

    public static double manhattan(Cell one, Cell other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
    }

    public static double farthest(Progress state, ToDoubleBiFunction<Cell, Cell> distance) {
        return state.left().stream()
                .mapToDouble(target -> distance.applyAsDouble(target, state.cell()))
                .max()
                .orElse(0);
    }

    /** The way to the nearest target, plus a minimum spanning tree of all that are left. */
    public static double spanningTree(Progress state, ToDoubleBiFunction<Cell, Cell> distance) {
        Map<Cell, Double> outside = new LinkedHashMap<>();
        state.left().forEach(target -> outside.put(target, distance.applyAsDouble(target, state.cell())));
        double total = 0;
        for (boolean first = true; !outside.isEmpty(); first = false) {
            Cell joined = Collections.min(outside.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            total += requireNonNull(outside.remove(joined));
            boolean fromWalker = first;
            outside.replaceAll((target, known) ->
                    Math.min(fromWalker ? Double.MAX_VALUE : known, distance.applyAsDouble(joined, target)));
        }
        return total;
    }

    /** Returns the fewest steps between two cells of a grid. The first should be a target, since it is remembered. */
    public ToDoubleBiFunction<Cell, Cell> stepsOn(Grid grid) {
        Map<Cell, Map<Cell, Integer>> tables = stepCounts.computeIfAbsent(grid, fresh -> new HashMap<>());
        return (from, to) ->
                tables.computeIfAbsent(from, source -> flood(grid, source)).getOrDefault(to, 0);
    }

    /** Returns the fewest steps to each cell that can be reached, nearest first. */
    static Map<Cell, Integer> flood(Grid grid, Cell source) {
        Map<Cell, Integer> steps = new LinkedHashMap<>(Map.of(source, 0));
        for (Queue<Cell> frontier = new ArrayDeque<>(List.of(source)); !frontier.isEmpty(); ) {
            Cell cell = frontier.remove();
            for (Step<Cell> step : grid.steps(cell)) {
                if (steps.putIfAbsent(step.state(), steps.getOrDefault(cell, 0) + 1) == null) {
                    frontier.add(step.state());
                }
            }
        }
        return steps;
    }
}
