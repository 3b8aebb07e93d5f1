package org.pathmark.wire;

import java.util.Arrays;

/**
 * A state graph as flat arrays. States are numbered from 0, and the edges out of state s are {@code firstEdge[s]} up to
 * {@code firstEdge[s + 1]}.
 *
 * @param size the number of states. Those past the end of {@code firstEdge} are a rim, whose edges are not known
 * @param costs one for each edge, or a single one that all edges share
 * @param goals in rising order
 */
public record Graph(int size, int[] firstEdge, int[] targets, double[] costs, int[] goals) {
    public int first(int state) {
        return isRim(state) ? 0 : firstEdge[state];
    }

    public int end(int state) {
        return isRim(state) ? 0 : firstEdge[state + 1];
    }

    public int target(int edge) {
        return targets[edge];
    }

    public double cost(int edge) {
        return costs[hasEqualCosts() ? 0 : edge];
    }

    public boolean hasEqualCosts() {
        return costs.length == 1;
    }

    public boolean isGoal(int state) {
        return goals.length == 1 ? goals[0] == state : Arrays.binarySearch(goals, state) >= 0;
    }

    public boolean isRim(int state) {
        return state >= firstEdge.length - 1;
    }

    /** Returns the cost of the cheapest edge between two states, which is infinite if there is none. */
    public double stepCost(int from, int to) {
        double cheapest = Double.POSITIVE_INFINITY;
        for (int edge = first(from); edge < end(from); edge++) {
            if (targets[edge] == to) {
                cheapest = Math.min(cheapest, cost(edge));
            }
        }
        return cheapest;
    }

    /** Returns the same graph with every step costing 1. */
    public Graph unweighted() {
        return new Graph(size, firstEdge, targets, new double[] {1}, goals);
    }

    /** Returns the same graph with every edge turned round. */
    public Graph reversed() {
        int[] starts = new int[size + 1];
        for (int target : targets) {
            starts[target + 1]++;
        }
        for (int state = 0; state < size; state++) {
            starts[state + 1] += starts[state];
        }
        int[] next = starts.clone();
        int[] sources = new int[targets.length];
        double[] turned = new double[costs.length];
        for (int state = 0; state < size; state++) {
            for (int edge = first(state); edge < end(state); edge++) {
                int slot = next[targets[edge]]++;
                sources[slot] = state;
                turned[hasEqualCosts() ? 0 : slot] = cost(edge);
            }
        }
        return new Graph(size, starts, sources, turned, goals);
    }
}
