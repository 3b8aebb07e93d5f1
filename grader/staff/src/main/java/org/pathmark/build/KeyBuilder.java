package org.pathmark.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.Part;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.Seeds;

/** Derives a key from an assignment's outline. The same outline and secret always give the same key. */
public final class KeyBuilder {
    private static final Pattern CASE_ID = Pattern.compile("[\\w./-]{1,150}");

    private KeyBuilder() {}

    /** Builds a key. {@code samples} are instances of the assignment's sample solutions. */
    public static Key build(Assignment assignment, List<Object> samples, long secret) {
        return build(assignment, samples, List.of(), secret, Marking.LATEST);
    }

    /** Returns the seed that an outline draws its hidden instances from. */
    public static long outlineSeed(long secret) {
        return new Seeds(secret).seed("outline", true);
    }

    /** Builds the key of a version, which may have added instances and an earlier marking. */
    public static Key build(
            Assignment assignment, List<Object> samples, List<OwnInstance> added, long secret, Marking marking) {
        Outline outline = assignment.outline(new SplittableRandom(outlineSeed(secret)));
        BuildContext context = new BuildContext(outline.reference(), samples, new Spaces(), new Seeds(secret), marking);
        List<Check> checks = new ArrayList<>();
        int number = 0;
        for (Part part : AddedInstances.addTo(outline.parts(), added, context)) {
            number++;
            checks.addAll(AuthoringException.within(
                    "part " + number + " (" + part.getClass().getSimpleName() + ")", () -> checks(part, context)));
        }
        return sound(new Key(checks));
    }

    private static List<Check> checks(Part part, BuildContext context) {
        List<Check> checks = Families.of(part).build(part, context);
        if (checks.isEmpty() && context.marking().includes(Marking.SECOND)) {
            throw new AuthoringException(
                    "It has no instance, so there is nothing to grade. Give it one, or take it out.");
        }
        return checks;
    }

    private static Key sound(Key key) {
        if (key.checks().isEmpty()) {
            throw new AuthoringException("The outline has no part with an instance, so there is nothing to grade.");
        }
        Set<String> ids = new HashSet<>();
        for (Case subject : key.cases()) {
            if (!CASE_ID.matcher(subject.id()).matches()) {
                throw new AuthoringException("\"" + subject.id()
                        + "\" cannot be a case's id. Name instances briefly, with letters, digits and dashes.");
            } else if (!ids.add(subject.id())) {
                throw new AuthoringException("Two cases are called " + subject.id()
                        + ". Give each method one part, and each instance its own name.");
            }
        }
        return key;
    }
}
