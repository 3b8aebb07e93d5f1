package org.pathmark.catalog;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pathmark.build.Families;
import org.pathmark.key.Case;
import org.pathmark.key.Key;
import org.pathmark.report.Words;

/**
 * An assignment with its answer key.
 *
 * @param built the key before the assignment's settings were applied, with every method and hidden case
 * @param version differs whenever a grade could
 */
public record KeyedAssignment(AssignmentPackage assignmentPackage, Key built, Key key, String version) {
    private static final Pattern RULES = Pattern.compile("\\{\\{(\\w+)}}");

    public double maxScore() {
        return worth(key);
    }

    public double visibleMaxScore() {
        return worth(key.withoutHidden());
    }

    private static double worth(Key cases) {
        return cases.cases().stream().mapToInt(Case::hundredths).sum() / 100.0;
    }

    /** Estimates the heap that this takes. A key's labels take more there than in its file, and its arrays the same. */
    public long heapBytes(long keyFileBytes) {
        return keyFileBytes * 3 / 2 + assignmentPackage.bundle().residentBytes();
    }

    public KeyedAssignment named(String other) {
        return new KeyedAssignment(assignmentPackage, built, key, other);
    }

    /** Returns the handout, in Markdown. A name in double braces stands for rules that assignments share, or a setting. */
    public String handout() {
        String text = RULES.matcher(assignmentPackage
                        .bundle()
                        .text(AssignmentPackage.HANDOUT)
                        .orElseThrow())
                .replaceAll(name -> Matcher.quoteReplacement(
                        rules(name.group(1)).orElse(name.group()).strip()))
                .replace(
                        "{{seconds}}",
                        "" + assignmentPackage.limits().methodTime().toSeconds())
                .replace(
                        "{{caseSeconds}}",
                        Words.number(assignmentPackage.limits().caseTime().toMillis() / 1000.0))
                .replace("{{megabytes}}", "" + assignmentPackage.limits().heapMegabytes());
        for (String method : built.points().keySet()) {
            text = text.replace(
                    "{{points." + method + "}}", Words.number(key.points().getOrDefault(method, 0.0)));
            Optional<String> rules = rulesOf(method);
            text = rules.isPresent() ? text.replace("{{rules." + method + "}}", rules.get()) : text;
        }
        text = assignmentPackage.settings().policy().notice(key) + text;
        String dropped = built.withoutTests().points().keySet().stream()
                .filter(method -> !key.points().containsKey(method))
                .map(method -> "`" + method + "`")
                .collect(joining(", "));
        return dropped.isEmpty()
                ? text
                : "**Not graded:** " + dropped + ". Leave that as it is in the starter.\n\n" + text;
    }

    /** A method that is not graded has no rules to keep. */
    private Optional<String> rulesOf(String method) {
        List<Case> cases = key.cases().stream()
                .filter(subject -> subject.method().equals(method))
                .toList();
        return cases.isEmpty()
                ? Optional.of("")
                : key.checks().stream()
                        .filter(check -> check.trial().method().equals(method))
                        .findFirst()
                        .flatMap(check -> check.rules(cases));
    }

    /** The general rules are those of whatever the assignment has: judged methods, tests, or both. */
    private Optional<String> rules(String name) {
        if (!name.equals("general")) {
            return Families.rules(name).map(assignmentPackage.marking()::select);
        }
        List<String> files = new ArrayList<>();
        if (!built.checks().isEmpty()) {
            files.add("general");
        } else {
            files.add(assignmentPackage.contract().isEmpty() ? "named-classes" : "interface");
        }
        if (!built.tests().isEmpty()) {
            files.add("tests");
        }
        return Optional.of(files.stream()
                .map(file -> Bundle.resource("catalog/rules/" + file + ".md").orElseThrow())
                .collect(joining("\n"))
                .replace("{{interface}}", assignmentPackage.contract().replace('$', '.'))
                .replace("{{classes}}", String.join("`, `", assignmentPackage.namedClasses())));
    }
}
