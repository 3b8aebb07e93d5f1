package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Set;
import org.pathmark.catalog.Bundle;
import org.pathmark.export.Example;
import org.pathmark.intake.Upload;

/** A small assignment that is quick to publish, and solutions whose scores are known: each method is right or missing. */
public final class Pancakes {

    public static final String GAPS = """
            int gaps = 0;
            List<Integer> sizes = pile.sizes();
            for (int at = 0; at < sizes.size(); at++) {
                if (Math.abs(sizes.get(at) - (at + 1 < sizes.size() ? sizes.get(at + 1) : at + 2)) > 1) gaps++;
            }
            return gaps;
            """;
    public static final String SEARCH = """
            record Node<T>(T state, Node<T> from, double g, double f) {}
            var open = new PriorityQueue<Node<S>>(Comparator.comparingDouble(Node::f));
            var best = new HashMap<S, Double>();
            for (var node = new Node<S>(problem.start(), null, 0, 0); node != null; node = open.poll()) {
                if (problem.isGoal(node.state())) {
                    var path = new LinkedList<S>();
                    for (; node != null; node = node.from()) path.addFirst(node.state());
                    return Optional.of(path);
                }
                if (node.g() >= best.getOrDefault(node.state(), Double.MAX_VALUE)) continue;
                best.put(node.state(), node.g());
                for (var step : problem.successors(node.state())) {
                    double g = node.g() + step.cost();
                    open.add(new Node<>(step.state(), node, g, g + heuristic.estimate(step.state())));
                }
            }
            return Optional.empty();
            """;
    public static final String COOLING = """
            S now = land.start(), best = now;
            for (int step = 0; step < schedule.steps(); step++) {
                S next = land.randomNeighbor(now);
                if (random.nextDouble() < Math.exp((land.energy(now) - land.energy(next)) / schedule.temperature(step))) now = next;
                if (land.energy(now) < land.energy(best)) best = now;
            }
            return best;
            """;
    public static final String MISSING = "throw new UnsupportedOperationException();";

    private Pancakes() {}

    /** Returns the tutorial's project under another id, with another pile, and without its wrong solutions. */
    public static Upload.InMemory project(String id, String pile) throws IOException {
        return project(id, pile, "");
    }

    /** Takes further lines of its settings too. */
    static Upload.InMemory project(String id, String pile, String settings) throws IOException {
        return Upload.zipOf(
                "project.zip",
                Example.project()
                        .entries()
                        .filter(file -> !file.path().matches("lib/.*|.*(Hasty|OutOfPlace).java"))
                        .map(file -> Bundle.file(
                                file.path(),
                                new String(file.content(), UTF_8)
                                        .replace("2 4 6 8 1 3 5 7", pile)
                                        .replace("id=pancakes", "id=" + id)
                                        .replace(
                                                "title=Pancake sorting",
                                                "title=Pancakes " + id + "\nsecondsPerMethod=2\n" + settings)))
                        .toList());
    }

    /** Returns a solution with the methods that add up to a score: heuristic is worth 40, aStar 35 and annealing 25. */
    public static Upload.InMemory scoring(int score) {
        return solution(
                Set.of(40, 65, 75, 100).contains(score) ? GAPS : MISSING,
                Set.of(35, 60, 75, 100).contains(score) ? SEARCH : MISSING,
                Set.of(25, 60, 65, 100).contains(score) ? COOLING : MISSING);
    }

    public static Upload.InMemory solution(String heuristic, String aStar, String annealing) {
        return Samples.text(
                "Solution.java",
                String.join(
                        "\n",
                        "import java.util.*;",
                        "import org.pathmark.api.*;",
                        "public class Solution implements pancakes.PancakeSearch {",
                        "public double heuristic(pancakes.Pile pile, pancakes.Pancakes problem) {",
                        heuristic + "}",
                        "public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {",
                        aStar + "}",
                        "public <S> S annealing(Landscape<S> land, Schedule schedule, java.util.random.RandomGenerator random) {",
                        annealing + "}}"));
    }
}
