package org.pathmark.publish;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pathmark.api.Annealing;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.ErrandPart;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.LocalPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.Part;
import org.pathmark.authoring.SearchPart;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;

/** Derives a key from an assignment's outline. The same outline and secret always give the same key. */
public final class KeyBuilder {
    private KeyBuilder() {}

    /** Builds a key. {@code mistakes} are instances of the assignment's wrong sample solutions. */
    public static Key build(Assignment assignment, List<Object> mistakes, long secret) {
        Seeds seeds = new Seeds(secret);
        Outline outline = assignment.outline(seeds.random("outline", true));
        Spaces spaces = new Spaces();
        List<Check> checks = new ArrayList<>();
        for (Part part : outline.parts()) {
            if (part instanceof HeuristicPart<?, ?> heuristic) {
                checks.addAll(HeuristicChecks.build(heuristic, mistakes, spaces, seeds));
            } else if (part instanceof SearchPart search) {
                checks.addAll(new SearchChecks(search, spaces, seeds).build());
            } else if (part instanceof ErrandPart<?> errands) {
                checks.addAll(ErrandChecks.build(errands, mistakes, seeds));
            } else if (part instanceof LocalPart local) {
                checks.addAll(
                        local.algorithm() == Annealing.class
                                ? new AnnealingChecks(local, outline.reference(), seeds).build()
                                : ClimbChecks.build(local, seeds));
            }
        }
        Key key = new Key(checks);
        Set<String> ids = new HashSet<>();
        for (Case subject : key.cases()) {
            if (!ids.add(subject.id())) {
                throw new AuthoringException(
                        "Two cases are called " + subject.id() + ". Give each instance its own name.");
            }
        }
        return key;
    }
}
