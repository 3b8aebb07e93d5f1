package org.pathmark.catalog;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One assignment: a folder of a bundle that holds {@code assignment.properties}.
 *
 * @param contract the name of the interface that students implement
 * @param definition the name of the class that describes it to the key builder
 * @param folder ends in a slash
 */
public record Coursework(
        String id, String title, String contract, String definition, Limits limits, Bundle bundle, String folder) {
    static final String SETTINGS = "assignment.properties";
    private static final String RULES = "org/pathmark/builtin/rules/";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(heuristic|search|annealing|general)}}");

    static Coursework read(Bundle bundle, String folder) throws IOException {
        Properties settings = new Properties();
        settings.load(new StringReader(bundle.text(folder + SETTINGS)));
        UnaryOperator<String> setting = name -> requireNonNull(settings.getProperty(name), name);
        return new Coursework(
                setting.apply("id"),
                setting.apply("title"),
                setting.apply("interface"),
                folder.replace('/', '.') + setting.apply("definition"),
                new Limits(
                        Duration.ofSeconds(Long.parseLong(settings.getProperty(
                                "secondsPerMethod",
                                "" + Limits.STANDARD.methodTime().toSeconds()))),
                        Integer.parseInt(settings.getProperty("heapMegabytes", "" + Limits.STANDARD.heapMegabytes()))),
                bundle,
                folder);
    }

    /** Returns the handout, in Markdown. A name in double braces stands for rules that assignments share, or a limit. */
    public String handout() {
        return PLACEHOLDER
                .matcher(bundle.text(folder + "handout.md"))
                .replaceAll(name -> Matcher.quoteReplacement(
                        bundle.text(RULES + name.group(1) + ".md").strip()))
                .replace("{{seconds}}", "" + limits.methodTime().toSeconds())
                .replace("{{megabytes}}", "" + limits.heapMegabytes());
    }

    /** Returns the source that a student begins with, in the default package. */
    public String starter() {
        return bundle.text(folder + "Starter.java")
                .replaceFirst("package .*;\\s*", "")
                .replaceFirst("final class Starter", "class Starter")
                .replace("Starter", "Solution");
    }

    public Sample sample(String name) {
        return new Sample(bundle, folder.replace('/', '.') + name);
    }

    /** Returns the right solutions other than the reference. */
    public List<Sample> rightSamples() {
        return samples("right/");
    }

    public List<Sample> wrongSamples() {
        return samples("wrong/");
    }

    private List<Sample> samples(String kind) {
        return bundle.classesIn(folder + kind).stream()
                .map(name -> new Sample(bundle, name))
                .toList();
    }
}
