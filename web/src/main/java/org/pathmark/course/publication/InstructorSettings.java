package org.pathmark.course.publication;

import static java.util.stream.Collectors.toMap;
import static org.pathmark.db.generated.Tables.EDITION;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jooq.DSLContext;
import org.pathmark.build.OwnInstance;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.CasePolicy;
import org.pathmark.catalog.Keys;
import org.pathmark.catalog.Settings;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.db.StoredFiles;
import org.pathmark.db.generated.tables.records.EditionRecord;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Key;

/**
 * What an instructor has set for an assignment on its pages: all that the live version has and its project has not.
 *
 * @param project as it was last uploaded
 */
record InstructorSettings(AssignmentPackage live, AssignmentPackage project, String projectHash) {
    private static final String POINTS = "points.";

    static InstructorSettings of(DSLContext sql, CourseAssignment courseAssignment, AssignmentPackage live)
            throws Rejection, IOException {
        List<EditionRecord> versions = sql.selectFrom(EDITION)
                .where(
                        EDITION.COURSE_ID.eq(courseAssignment.course()),
                        EDITION.ASSIGNMENT_ID.eq(courseAssignment.id()),
                        EDITION.NUMBER.le(courseAssignment.current().number()))
                .orderBy(EDITION.NUMBER.desc())
                .fetch();
        String hash = versions.get(0).getProjectHash();
        if (hash == null) {
            // A form changes only settings and instances, so the earliest version with all else the same was the
            // upload.
            hash = versions.get(0).getContentHash();
            for (EditionRecord earlier : versions.subList(1, versions.size())) {
                if (!differingFiles(live, read(sql, earlier.getContentHash())).isEmpty()) {
                    break;
                }
                hash = earlier.getContentHash();
            }
        }
        return new InstructorSettings(live, read(sql, hash), hash);
    }

    private static AssignmentPackage read(DSLContext sql, String hash) throws Rejection, IOException {
        return AssignmentPackage.of(Bundle.unzipToDisk(StoredFiles.source(sql, hash)));
    }

    /** Returns the paths at which two projects differ, but for their settings and added instances. */
    static Set<String> differingFiles(AssignmentPackage one, AssignmentPackage other) throws IOException {
        Map<String, ByteSource> files = projectFiles(one);
        Map<String, ByteSource> others = projectFiles(other);
        Set<String> differing = new HashSet<>(Sets.union(files.keySet(), others.keySet()));
        for (Map.Entry<String, ByteSource> file : files.entrySet()) {
            ByteSource theirs = others.get(file.getKey());
            if (theirs != null && file.getValue().contentEquals(theirs)) {
                differing.remove(file.getKey());
            }
        }
        return differing;
    }

    private static Map<String, ByteSource> projectFiles(AssignmentPackage assignmentPackage) {
        return assignmentPackage
                .withInstances(List.of())
                .bundle()
                .only(path -> !path.equals(Settings.FILE))
                .contents();
    }

    /** Puts these settings into a new upload of the project, but for any that the upload itself changes. */
    AssignmentPackage keptIn(AssignmentPackage upload, Keys keys, long secret, Consumer<String> steps)
            throws Rejection, IOException {
        Map<String, String> old = values(project);
        Map<String, String> fresh = values(upload);
        Map<String, String> kept = new LinkedHashMap<>(Maps.filterEntries(
                values(live),
                setting -> !setting.getKey().startsWith(POINTS)
                        && Objects.equals(old.get(setting.getKey()), fresh.get(setting.getKey()))
                        && !setting.getValue().equals(fresh.get(setting.getKey()))));
        Map<String, Double> points = live.settings().points();
        // Points are kept as a whole, and only for the same parts.
        boolean setHere = !points.equals(upload.settings().points())
                && upload.settings().points().equals(project.settings().points());
        boolean keepsPoints =
                setHere && fit(points, keys.publish(upload, secret).built());
        if (keepsPoints) {
            kept.putAll(Maps.filterKeys(values(live), name -> name.startsWith(POINTS)));
        } else if (setHere) {
            steps.accept("The parts have changed, so the project's points take the place of those set in this course");
        }
        Map<String, OwnInstance> instances = byName(upload);
        MapDifference<String, OwnInstance> set = Maps.difference(byName(project), byName(live));
        set.entriesOnlyOnLeft().forEach(instances::remove);
        set.entriesDiffering().forEach((name, both) -> instances.replace(name, both.leftValue(), both.rightValue()));
        set.entriesOnlyOnRight().forEach(instances::putIfAbsent);
        Set<String> removed = Sets.filter(
                Sets.difference(fresh.keySet(), values(live).keySet()),
                name -> (name.startsWith(Settings.MANUAL) || name.equals("files") || CasePolicy.isSetting(name))
                        && Objects.equals(old.get(name), fresh.get(name)));
        AssignmentPackage merged = kept.isEmpty() && removed.isEmpty() && !keepsPoints
                ? upload
                : upload.with(
                        kept,
                        name -> removed.contains(name)
                                || (keepsPoints && name.startsWith(POINTS) && !kept.containsKey(name)));
        List<String> said =
                new ArrayList<>(removed.stream().map(name -> "no " + name).toList());
        for (Map.Entry<String, String> setting : kept.entrySet()) {
            if (setting.getKey().startsWith(POINTS)
                    || !upload.with(Map.ofEntries(setting)).settings().equals(upload.settings())) {
                said.add(setting.getKey() + "=" + setting.getValue());
            }
        }
        set.entriesOnlyOnRight().keySet().forEach(name -> said.add("the instance " + name));
        if (!said.isEmpty()) {
            steps.accept("Keeping what was set in this course: " + String.join(", ", said));
        }
        return set.areEqual() ? merged : merged.withInstances(List.copyOf(instances.values()));
    }

    /** A part whose tests state their points needs no setting. */
    private static boolean fit(Map<String, Double> points, Key built) {
        Set<String> parts = built.points().keySet();
        return parts.containsAll(points.keySet())
                && parts.stream().allMatch(part -> points.containsKey(part) || built.hasOwnPoints(part));
    }

    private static Map<String, String> values(AssignmentPackage assignmentPackage) throws Rejection {
        return Settings.properties(
                assignmentPackage.bundle().text(Settings.FILE).orElseThrow());
    }

    static Map<String, OwnInstance> byName(AssignmentPackage assignmentPackage) {
        return assignmentPackage.instances().stream()
                .collect(toMap(OwnInstance::name, own -> own, (first, second) -> first, TreeMap::new));
    }
}
