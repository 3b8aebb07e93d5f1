package org.pathmark.report;

import java.util.List;

/** Where a picture's states are. A picture names a state by a number that only its scene can explain. */
public sealed interface Scene {
    String label(int state);

    /** Returns about how many bytes this takes to store and show. */
    int weight();

    /** States that are shown one at a time, as their domain draws them or else as text. */
    record States(List<String> labels) implements Scene {
        private static final int DRAWING_BYTES = 20;

        @Override
        public String label(int state) {
            return labels.get(state);
        }

        @Override
        public int weight() {
            return labels.stream()
                    .mapToInt(label -> DRAWING_BYTES + label.length())
                    .sum();
        }
    }

    /**
     * A maze, or a window onto one. A state is its row times {@code width}, plus its column.
     *
     * @param rows of the window: {@code #} is a wall, and a digit is a weight
     * @param width of the whole maze
     */
    record Grid(List<String> rows, int top, int left, int width) implements Scene {
        @Override
        public String label(int state) {
            return "(" + state / width + ", " + state % width + ")";
        }

        @Override
        public int weight() {
            return rows.size() * (rows.get(0).length() + 3);
        }
    }

    /**
     * A graph. A state is the index of its node.
     *
     * @param placed whether nodes have positions, as on a road map. Otherwise they are still to be laid out
     */
    record Network(List<Node> nodes, List<Edge> edges, boolean placed) implements Scene {
        @Override
        public String label(int state) {
            return nodes.get(state).label();
        }

        @Override
        public int weight() {
            return nodes.stream()
                            .mapToInt(node ->
                                    20 + node.label().length() + node.note().length())
                            .sum()
                    + 16 * edges.size();
        }
    }

    /** One state of a graph. Positions run from 0 to 1,000, and y runs down. */
    record Node(String label, String note, int x, int y) {}

    /** One step of a graph. */
    record Edge(int from, int to, String cost) {}
}
