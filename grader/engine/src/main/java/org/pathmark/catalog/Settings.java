package org.pathmark.catalog;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.pathmark.build.Marking;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Key;
import org.pathmark.report.Feedback;

/**
 * What {@code assignment.properties} says.
 *
 * @param contract the name of the interface that students implement, or empty
 * @param classes the classes that students write instead, as written
 * @param given the classes, packages, data files and libraries that students get, as written
 * @param points by part, in the order written
 * @param policy which cases count, and for how much
 * @param manual the points of each part that is marked by hand, in the order written
 * @param files the names of those that students are asked for beside their code
 */
public record Settings(
        String id,
        String title,
        String contract,
        List<String> classes,
        List<String> given,
        Map<String, Double> points,
        CasePolicy policy,
        Map<String, Double> manual,
        List<String> files,
        HiddenCases hiddenCases,
        Feedback feedback,
        Limits limits,
        Duration buildTime) {
    public static final String FILE = "assignment.properties";

    static final String POINTS = "points.";
    public static final String MANUAL = "manual.";
    private static final int MOST_MANUAL = 30;
    private static final String NAME = "[\\p{L}_$][\\p{L}\\p{N}_$.]*";
    private static final Set<String> NAMES = Set.of(
            "id",
            "title",
            "interface",
            "classes",
            "given",
            "files",
            "hiddenCases",
            "feedback",
            CasePolicy.TREE_SEARCH,
            "secondsPerMethod",
            "heapMegabytes",
            "secondsToBuild");

    /** What becomes of the cases that are drawn from the course's secret. */
    public enum HiddenCases {
        HIDDEN,
        SHOWN,
        NONE
    }

    /** Returns the properties of a file, in the order written. */
    public static Map<String, String> properties(String text) throws Rejection {
        Map<String, String> ordered = new LinkedHashMap<>();
        try {
            new Properties() {
                @Override
                public synchronized Object put(Object name, Object value) {
                    ordered.put((String) name, ((String) value).strip());
                    return value;
                }
            }.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new Rejection(FILE + " cannot be read: " + e.getMessage());
        }
        return ordered;
    }

    public static Settings of(Map<String, String> values) throws Rejection {
        Map<String, Double> points = new LinkedHashMap<>();
        for (String name : values.keySet()) {
            if (name.startsWith(POINTS)) {
                points.put(name.substring(POINTS.length()), points(values, name));
            } else if (!name.startsWith(MANUAL) && !CasePolicy.isSetting(name) && !NAMES.contains(name)) {
                throw new Rejection("There is no setting called " + name + ". There are "
                        + String.join(", ", new TreeSet<>(NAMES)) + ", points.PART, weight.CASES and manual.PART.");
            }
        }
        return new Settings(
                matching(values, "id", "[a-z0-9][a-z0-9-]{0,63}", "lower-case letters, digits and dashes", ""),
                matching(values, "title", "\\P{Cc}{1,200}", "a line of up to 200 characters", ""),
                contract(values),
                list(values, "classes", NAME, "class names with commas between them"),
                list(
                        values,
                        "given",
                        "[\\p{L}\\p{N}_$./+-]+|([\\p{L}\\p{N}_./-]+[./])?\\*",
                        "classes, packages as name.*, data files or jars, with commas between them"),
                points,
                policy(values),
                manual(values),
                files(values),
                HiddenCases.valueOf(choice(values, "hiddenCases", "hidden|shown|none")),
                Feedback.valueOf(choice(values, "feedback", "hints|counterexamples|verdicts")),
                new Limits(
                        Duration.ofSeconds(whole(
                                values,
                                "secondsPerMethod",
                                1,
                                Limits.MOST_SECONDS,
                                Limits.STANDARD.methodTime().toSeconds())),
                        whole(
                                values,
                                "heapMegabytes",
                                Limits.LEAST_MEGABYTES,
                                Limits.MOST_MEGABYTES,
                                Limits.STANDARD.heapMegabytes())),
                Duration.ofSeconds(whole(values, "secondsToBuild", 1, 600, 60)));
    }

    private static double points(Map<String, String> values, String name) throws Rejection {
        return Double.parseDouble(matching(values, name, "\\d{1,3}([.,]\\d{1,2})?", "a number from 0 to 999", "")
                .replace(',', '.'));
    }

    private static CasePolicy policy(Map<String, String> values) throws Rejection {
        Map<String, Double> weights = new LinkedHashMap<>();
        for (String name : Sets.filter(values.keySet(), setting -> setting.startsWith(CasePolicy.WEIGHT))) {
            String prefix = name.substring(CasePolicy.WEIGHT.length());
            if (!prefix.matches("[\\w./-]{1,150}")) {
                throw new Rejection("The setting " + name
                        + " must name cases by the start of their id, as weight.aStar/trap/diamond does.");
            }
            weights.put(
                    prefix, points(Map.of(name, values.getOrDefault(name, "").replaceFirst(" ?%$", "")), name));
        }
        return new CasePolicy(
                weights, list(values, CasePolicy.TREE_SEARCH, "\\w+", "method names with commas between them"));
    }

    private static Map<String, Double> manual(Map<String, String> values) throws Rejection {
        Map<String, Double> manual = new LinkedHashMap<>();
        for (String name : Sets.filter(values.keySet(), setting -> setting.startsWith(MANUAL))) {
            String part = name.substring(MANUAL.length());
            if (!part.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,31}")) {
                throw new Rejection(
                        "The setting " + name
                                + " must name its part with up to 32 letters, digits, dashes and underscores, as manual.report does.");
            } else if (points(values, name) == 0) {
                throw new Rejection("The setting " + name + " is 0. Give the part some points, or remove it.");
            }
            manual.put(part, points(values, name));
        }
        requireFewAndDistinct(manual.keySet(), "parts that are marked by hand");
        return manual;
    }

    private static List<String> files(Map<String, String> values) throws Rejection {
        List<String> files = list(
                values,
                "files",
                "(?i)(?!.*\\.(java|class|jar|zip)$)[\\p{L}\\p{N}][\\p{L}\\p{N} _.-]{0,49}\\.[a-z0-9]{1,8}",
                "file names such as report.pdf, with commas between them. A name has no folder, and is not of code or an archive");
        requireFewAndDistinct(files, "files that are asked for");
        return files;
    }

    private static void requireFewAndDistinct(Collection<String> names, String what) throws Rejection {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            if (!seen.add(name)) {
                throw new Rejection("Two " + what + " are called " + name + ", but for letter case. Rename one.");
            } else if (seen.size() > MOST_MANUAL) {
                throw new Rejection("There may be up to " + MOST_MANUAL + " " + what + ".");
            }
        }
    }

    private static String contract(Map<String, String> values) throws Rejection {
        if (values.getOrDefault("classes", "").isEmpty()) {
            return matching(
                    values,
                    "interface",
                    NAME,
                    "the full name of an interface, unless the setting classes names the classes that students write",
                    "");
        } else if (values.containsKey("interface")) {
            throw new Rejection(
                    "The settings have both interface and classes. Students either implement an interface or write named classes, so remove one.");
        }
        return "";
    }

    private static List<String> list(Map<String, String> values, String name, String pattern, String expected)
            throws Rejection {
        List<String> items =
                Splitter.on(',').trimResults().omitEmptyStrings().splitToList(values.getOrDefault(name, ""));
        for (String item : items.isEmpty() && !values.getOrDefault(name, "").isEmpty() ? List.of(",") : items) {
            matching(Map.of(name, item), name, pattern, expected, "");
        }
        return items;
    }

    /** Writes properties so that {@link #properties} reads them back. Their values have passed {@link #of}. */
    static String write(Map<String, String> values) {
        return values.entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue().replace("\\", "\\\\") + "\n")
                .collect(joining());
    }

    /** Applies the policy, the points and the treatment of hidden cases to a key as built. */
    Key applyTo(Key built, Marking marking) throws Rejection {
        Key selected = policy.select(built);
        Key key = hiddenCases == HiddenCases.NONE ? selected.withoutHidden() : selected;
        boolean round = marking.includes(Marking.SECOND);
        Map<String, Double> worth = new PartPoints(points, built, key).all(round);
        ToDoubleFunction<String> ofPart = part -> worth.getOrDefault(part, 0.0);
        Key weighed = policy.weigh(key);
        Key marked = round ? weighed.worthRoundly(ofPart, policy::prefixOf) : weighed.worth(ofPart);
        // This comes last, so that showing the hidden cases moves no points.
        return hiddenCases == HiddenCases.SHOWN ? marked.withHiddenShown() : marked;
    }

    /** Takes the first of the choices by default. */
    private static String choice(Map<String, String> values, String name, String choices) throws Rejection {
        return matching(
                        values,
                        name,
                        "(?i)" + choices,
                        choices.replace("|", " or "),
                        choices.substring(0, choices.indexOf('|')))
                .toUpperCase(Locale.ROOT);
    }

    private static int whole(Map<String, String> values, String name, int least, int most, long usual)
            throws Rejection {
        String expected = "a whole number from " + least + " to " + most;
        int value = Integer.parseInt(matching(values, name, "\\d{1,9}", expected, "" + usual));
        if (value < least || value > most) {
            throw new Rejection("The setting " + name + " is " + value + ", but must be " + expected + ".");
        }
        return value;
    }

    private static String matching(
            Map<String, String> values, String name, String pattern, String expected, String usual) throws Rejection {
        String value = values.getOrDefault(name, usual);
        if (!value.matches(pattern)) {
            throw new Rejection("The setting " + name + " is " + (value.isEmpty() ? "missing" : '"' + value + '"')
                    + ", but must be " + expected + ".");
        }
        return value;
    }
}
