package org.pathmark.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;
import static org.pathmark.report.Words.percent;

import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pathmark.drawing.Figures;
import org.pathmark.drawing.Illustrated;
import org.pathmark.family.annealer.picture.Cooling;
import org.pathmark.family.annealer.picture.Ranking;
import org.pathmark.family.heuristic.picture.Inconsistency;
import org.pathmark.family.heuristic.picture.Overestimate;
import org.pathmark.family.heuristic.picture.Spread;
import org.pathmark.family.heuristic.picture.Target;
import org.pathmark.family.local.picture.Acceptance;
import org.pathmark.family.local.picture.Climb;
import org.pathmark.family.local.picture.Energy;
import org.pathmark.family.local.picture.Queens;
import org.pathmark.family.local.picture.Restarts;
import org.pathmark.family.local.picture.Tour;
import org.pathmark.family.local.picture.WalkLayout;
import org.pathmark.family.problem.picture.Divergence;
import org.pathmark.family.search.picture.Search;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Picture;
import org.pathmark.report.Report;
import org.pathmark.report.Scene;

/** Checks that a witness's picture has the numbers of its text, and can be read. */
final class PictureChecks {
    private static final String NUMBER = "(-?\\d+(?:\\.\\d+)?(?:E[-+]?\\d+)?)";

    private final String text;

    private PictureChecks(String message, List<String> details) {
        text = message + "\n" + String.join("\n", details);
    }

    static void check(Report report) {
        for (CaseResult result : report.failures()) {
            result.drawings().forEach(new PictureChecks(result.message(), result.details())::check);
            result.counterexamples()
                    .forEach(found ->
                            found.pictures().forEach(new PictureChecks(found.message(), found.details())::check));
        }
    }

    static String html(Picture picture) {
        StringOutput html = new StringOutput();
        Figures.of(picture, new Illustrated(Report.graded("", List.of()), Map.of()))
                .writeTo(html);
        return html.toString();
    }

    private void check(Picture picture) {
        String html = html(picture);
        switch (picture) {
            case Search it -> search(it, html);
            case Overestimate it -> overestimate(it, html);
            case Inconsistency it ->
                assertThat(text)
                        .contains(
                                "h = " + number(it.before()) + " on ",
                                " and " + number(it.after()) + " on ",
                                "costs " + number(it.cost()) + ".");
            case Divergence it -> {
                assertThat(html).contains("class=\"differs\"");
                where(
                        "costs " + NUMBER + ", but",
                        says -> assertThat(it.moves())
                                .anyMatch(move ->
                                        move.differs() && move.own().cost().equals(says.group(1))));
            }
            case Climb it -> climb(it);
            case Restarts it -> {
                where(
                        "Climb (\\d+) stopped at energy " + NUMBER,
                        says -> assertThat(html).contains(says.group()));
                where("(?:neighbour|beside a state) of energy " + NUMBER, says -> same(says, 1, it.neighbor()));
                where("returned a state of energy " + NUMBER, says -> same(says, 1, it.returned()));
            }
            case Energy it -> {
                assertThat(text).doesNotContainPattern("Move \\d+ went");
                where("returned a state of energy " + NUMBER, says -> same(says, 1, it.returned()));
                where(
                        "at one of energy " + NUMBER,
                        says -> same(says, 1, it.lowest().getLast()));
            }
            case Queens it ->
                where(
                        "returned a state of energy " + NUMBER,
                        says -> same(says, 1, WalkLayout.attacks(it).size()));
            case Tour it -> where("returned a state of energy " + NUMBER, says -> same(says, 1, it.length()));
            case Acceptance it ->
                where(
                        "At T = " + NUMBER + " it accepted (\\S+) of ([\\d,]+ proposal)",
                        says -> assertThat(it.rates())
                                .as(text)
                                .anyMatch(rate -> rate.off()
                                        && number(rate.temperature()).equals(says.group(1))
                                        && percent((double) rate.accepted() / rate.proposed())
                                                .equals(says.group(2))
                                        && count(rate.proposed(), "proposal").startsWith(says.group(3))));
            case Spread it ->
                where(
                        "h is (\\S+) of the true cost",
                        says -> assertThat(percent(it.strengths().getFirst().meanRatio()))
                                .as(text)
                                .isEqualTo(says.group(1)));
            case Ranking it ->
                assertThat(text)
                        .containsSubsequence(
                                "Energy " + number(it.better().energy()),
                                number(it.better().objective()),
                                "Energy " + number(it.worse().energy()),
                                number(it.worse().objective()));
            case Cooling it -> {
                assertThat(html).doesNotContain("NaN");
                where(
                        "At its coldest, it accepted (\\S+)",
                        says -> assertThat(it.accepted().stream().sorted().map(share -> percent(share)))
                                .startsWith(says.group(1)));
            }
            default -> throw new AssertionError("Nothing checks a " + picture.getClass());
        }
    }

    private void search(Search it, String html) {
        Search.Expansions trace = it.expansions();
        if (!text.contains("From the ")) {
            where(
                    "Expansion \\d+ was",
                    _ -> assertThat(text)
                            .contains("Expansion " + (trace.before() + trace.wrong() + 1) + " was "
                                    + it.scene().label(trace.states().get(trace.wrong()))));
        }
        where(
                "stopped after [\\d,]+ expansions?",
                says -> assertThat(says.group()).endsWith(" " + count(trace.total(), "expansion")));
        where(
                "Your path .* ((?:costs|takes) [^ ]+(?: steps?)?), but .* ((?:costs|takes) [^ ]+?(?: steps?)?)\\.(?:\\s|$)",
                says -> assertThat(List.of(it.yours().caption(), it.best().caption()))
                        .as(text)
                        .containsExactly(says.group(1), says.group(2)));
        if (it.scene() instanceof Scene.Network graph && !graph.placed()) {
            DrawnGraph drawn = new DrawnGraph(html);
            drawn.assertNothingIsCovered(text);
            if (text.contains("The graph, with each step's cost:")
                    && graph.edges().size() <= 30) {
                List<String> costs = drawn.costs();
                assertThat(costs).as(text).hasSameSizeAs(graph.edges());
                IntStream.range(0, costs.size()).forEach(at -> {
                    Scene.Edge edge = graph.edges().get(at);
                    Scene.Node from = graph.nodes().get(edge.from());
                    assertThat(text)
                            .containsPattern("(?m)^  " + Pattern.quote(from.label()) + " .*"
                                    + Pattern.quote(from.note()) + ".*[→,] "
                                    + Pattern.quote(graph.label(edge.to()) + " " + costs.get(at)) + "(,|$)");
                });
            }
        }
    }

    private void overestimate(Overestimate it, String html) {
        assertThat(text).contains("h = " + number(it.h().getFirst()) + " on ");
        where(
                "it is solved (?:in|at a cost of) " + NUMBER,
                says -> same(says, 1, it.truth().getFirst()));
        if (it.scene() instanceof Scene.States) {
            assertThat(text).contains(" on " + it.scene().label(it.path().getFirst()));
        } else if (!it.targets().isEmpty()) {
            assertThat(text)
                    .contains(it.targets().stream()
                            .map(target -> it.scene().label(target.cell()))
                            .toList());
            assertThat(html.split(">G</text>", -1)).hasSize(it.targets().size() + 1);
            assertThat(it.targets().stream().mapToInt(Target::until).max())
                    .as("the last target ends the solution: " + text)
                    .hasValue(it.path().size() - 1);
        }
    }

    private void climb(Climb it) {
        List<Double> energies = it.energies();
        int moves = it.before() + energies.size() - 1;
        where("[Mm]ove (\\d+)[^.]* went from energy " + NUMBER + " to " + NUMBER, says -> {
            assertThat(it.wrong()).as(text).isTrue();
            same(says, 1, moves);
            same(says, 2, energies.get(energies.size() - 2));
            same(says, 3, energies.getLast());
        });
        where("stopped at energy " + NUMBER, says -> same(says, 1, energies.getLast()));
        where("stopped at energy \\S+ after ([\\d,]+) move", says -> same(says, 1, moves));
        where("(?:neighbour|beside a state) of energy " + NUMBER, says -> same(says, 1, it.neighbor()));
        where("returned a state of energy " + NUMBER, says -> same(says, 1, it.returned()));
    }

    private void where(String pattern, Consumer<MatchResult> check) {
        Pattern.compile(pattern).matcher(text).results().findFirst().ifPresent(check);
    }

    private void same(MatchResult says, int group, double drawn) {
        assertThat(number(drawn))
                .as(says.group() + " in: " + text)
                .isEqualTo(says.group(group).replace(",", ""));
    }
}
