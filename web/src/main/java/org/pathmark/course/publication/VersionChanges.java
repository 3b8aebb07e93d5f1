package org.pathmark.course.publication;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.pathmark.build.OwnInstance;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Settings;
import org.pathmark.course.Show;

/** Says what a version is, or how it differs from the one before, for the audit log. */
final class VersionChanges {
    private VersionChanges() {}

    static String ofFirst(KeyedAssignment version) {
        return String.join(
                "; ",
                settings(version).entrySet().stream()
                        .map(setting -> setting.getKey() + ": " + setting.getValue())
                        .toList());
    }

    static String between(KeyedAssignment before, KeyedAssignment after) throws IOException {
        List<String> changes = new ArrayList<>();
        Map<String, String> old = settings(before);
        Map<String, String> now = settings(after);
        for (String name : Sets.union(now.keySet(), old.keySet())) {
            String from = old.getOrDefault(name, "none");
            String to = now.getOrDefault(name, "none");
            if (!from.equals(to)) {
                changes.add(name + ": " + from + " → " + to);
            }
        }
        changes.addAll(inFiles(before.assignmentPackage(), after.assignmentPackage()));
        return changes.isEmpty() ? "Nothing differs from the version before" : String.join("; ", changes);
    }

    private static Map<String, String> settings(KeyedAssignment version) {
        Settings settings = version.assignmentPackage().settings();
        Map<String, String> said = new LinkedHashMap<>();
        said.put("title", settings.title());
        said.put(
                "points in all",
                Show.points(version.maxScore()
                        + settings.manual().values().stream()
                                .mapToDouble(points -> points)
                                .sum()));
        version.key().points().forEach((part, points) -> said.put("points for " + part, Show.points(points)));
        settings.manual()
                .forEach((part, points) -> said.put("points for " + part + ", marked by hand", Show.points(points)));
        putList(said, "weights", settings.policy().lines());
        putList(said, "files asked for", settings.files());
        putList(said, "classes to write", settings.classes());
        putList(said, "given to students", settings.given());
        said.put("hidden cases", settings.hiddenCases().name().toLowerCase(Locale.ROOT));
        said.put("feedback", settings.feedback().name().toLowerCase(Locale.ROOT));
        said.put("time limit", settings.limits().methodTime().toSeconds() + " s");
        said.put("memory limit", settings.limits().heapMegabytes() + " MiB");
        said.put("time to build the key", settings.buildTime().toSeconds() + " s");
        return said;
    }

    private static void putList(Map<String, String> said, String name, List<String> items) {
        if (!items.isEmpty()) {
            said.put(name, String.join(", ", items));
        }
    }

    private static List<String> inFiles(AssignmentPackage before, AssignmentPackage after) throws IOException {
        List<String> changes = new ArrayList<>();
        MapDifference<String, OwnInstance> instances =
                Maps.difference(InstructorSettings.byName(before), InstructorSettings.byName(after));
        instances.entriesOnlyOnRight().keySet().forEach(name -> changes.add("added the instance " + name));
        instances.entriesDiffering().keySet().forEach(name -> changes.add("changed the instance " + name));
        instances.entriesOnlyOnLeft().keySet().forEach(name -> changes.add("removed the instance " + name));
        Set<String> files = InstructorSettings.differingFiles(before.withLatestMarking(), after.withLatestMarking());
        if (files.remove(AssignmentPackage.HANDOUT)) {
            changes.add("changed the handout");
        }
        if (!files.isEmpty()) {
            changes.add("changed the project's code, tests or data");
        }
        if (before.marking() != after.marking()) {
            changes.add("took this Pathmark release's cases and weights");
        }
        return changes;
    }
}
