package org.pathmark.catalog;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import java.util.function.UnaryOperator;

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

    static Coursework read(Bundle bundle, String folder) throws IOException {
        Properties settings = new Properties();
        settings.load(new StringReader(bundle.text(folder + SETTINGS)));
        UnaryOperator<String> setting = name -> requireNonNull(settings.getProperty(name), name);
        return new Coursework(
                setting.apply("id"),
                setting.apply("title"),
                setting.apply("interface"),
                folder.replace('/', '.') + setting.apply("definition"),
                Limits.STANDARD,
                bundle,
                folder);
    }

    /** Returns the handout, in Markdown. */
    public String handout() {
        return bundle.text(folder + "handout.md");
    }

    /** Returns the source that a student begins with, in the default package. */
    public String starter() {
        return bundle.text(folder + "Starter.java")
                .replaceFirst("package .*;\\s*", "")
                .replaceFirst("final class Starter", "class Solution");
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
