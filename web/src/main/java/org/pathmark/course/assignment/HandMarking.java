package org.pathmark.course.assignment;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.RUBRIC;
import static org.pathmark.db.generated.Tables.RUBRIC_ITEM;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.pathmark.course.RefusedException;
import org.pathmark.db.ManualParts;
import org.pathmark.db.generated.tables.records.AssignmentRecord;
import org.pathmark.db.generated.tables.records.RubricItemRecord;

/**
 * What an assignment's current version has beside its automatic cases.
 *
 * @param rubrics one for each part that is marked by hand, in order
 * @param files the names of those that students are asked for
 * @param released whether students see their marks
 */
public record HandMarking(List<Rubric> rubrics, List<String> files, boolean released) {
    public static final HandMarking NONE = new HandMarking(List.of(), List.of(), false);

    static HandMarking read(DSLContext sql, AssignmentRecord assignment, ManualParts parts) {
        return new HandMarking(
                parts.points().isEmpty() ? List.of() : rubrics(sql, assignment, parts.points()),
                parts.files(),
                assignment.getMarksReleased());
    }

    private static List<Rubric> rubrics(DSLContext sql, AssignmentRecord assignment, Map<String, Double> points) {
        Set<String> fromZero = sql.fetch(
                        RUBRIC,
                        RUBRIC.COURSE_ID.eq(assignment.getCourseId()),
                        RUBRIC.ASSIGNMENT_ID.eq(assignment.getId()),
                        RUBRIC.FROM_ZERO.isTrue())
                .intoSet(RUBRIC.PART);
        List<RubricItemRecord> items = sql.selectFrom(RUBRIC_ITEM)
                .where(
                        RUBRIC_ITEM.COURSE_ID.eq(assignment.getCourseId()),
                        RUBRIC_ITEM.ASSIGNMENT_ID.eq(assignment.getId()))
                .orderBy(RUBRIC_ITEM.ORDINAL, RUBRIC_ITEM.ID)
                .fetch();
        return points.entrySet().stream()
                .map(part -> new Rubric(
                        part.getKey(),
                        part.getValue(),
                        fromZero.contains(part.getKey()),
                        items.stream()
                                .filter(item -> item.getPart().equals(part.getKey()))
                                .map(item -> new Rubric.Item(
                                        item.getId(),
                                        item.getLabel(),
                                        item.getPoints() * (part.getValue() / item.getOutOf())))
                                .toList()))
                .toList();
    }

    public boolean hasParts() {
        return !rubrics.isEmpty();
    }

    /** Returns what its parts are worth together. */
    public double points() {
        return plus(0);
    }

    /** Adds what its parts are worth to some points, in decimal arithmetic. */
    public double plus(double automatic) {
        return !hasParts()
                ? automatic
                : rubrics.stream()
                        .map(rubric -> BigDecimal.valueOf(rubric.outOf()))
                        .reduce(BigDecimal.valueOf(automatic), BigDecimal::add)
                        .doubleValue();
    }

    public List<Rubric> requireParts() {
        if (!hasParts()) {
            throw new RefusedException(
                    RefusedException.Reason.INVALID, "This assignment has no part that is marked by hand.");
        }
        return rubrics;
    }

    /** Finds a part by its name, in any letter case. */
    public Rubric require(String part) {
        return requireParts().stream()
                .filter(rubric -> rubric.part().equalsIgnoreCase(part))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.INVALID,
                        "No part that is marked by hand is called " + part + ". This assignment has: "
                                + rubrics.stream().map(Rubric::part).collect(joining(", ")) + "."));
    }

    /** Returns the files that a part is marked on: those with its name, or else those that have no part's name. */
    public List<String> filesOf(Rubric rubric) {
        List<String> own =
                files.stream().filter(file -> isNamedAfter(file, rubric)).toList();
        return !own.isEmpty()
                ? own
                : files.stream()
                        .filter(file -> rubrics.stream().noneMatch(any -> isNamedAfter(file, any)))
                        .toList();
    }

    private static boolean isNamedAfter(String file, Rubric rubric) {
        return file.substring(0, file.lastIndexOf('.')).equalsIgnoreCase(rubric.part());
    }
}
