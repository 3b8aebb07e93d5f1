package org.pathmark.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.key.RoundPoints;

/**
 * Works out what each part is worth: what the settings say, or else what its tests state. Where neither says anything
 * of any part, 100 points are shared equally.
 *
 * @param graded the key without the cases that the settings leave out
 */
record PartPoints(Map<String, Double> set, Key built, Key graded) {
    Map<String, Double> all(boolean round) throws Rejection {
        Set<String> parts = built.points().keySet();
        for (String part : set.keySet()) {
            if (!parts.contains(part)) {
                throw new Rejection("The setting " + Settings.POINTS + part + " names no part of the "
                        + (built.tests().isEmpty() ? "outline" : "assignment") + ", which has "
                        + String.join(", ", parts) + ".");
            }
        }
        List<String> unstated =
                parts.stream().filter(part -> !built.hasOwnPoints(part)).toList();
        Map<String, Double> stated = graded.points();
        Map<String, Double> worth = new HashMap<>();
        if (set.isEmpty() && unstated.size() == parts.size()) {
            PointAllocator equal = new PointAllocator(100, stated.size());
            int[] rounded = RoundPoints.equally(stated.size(), 100 * 100);
            stated.keySet().forEach(part -> worth.put(part, (round ? rounded[worth.size()] : equal.take(1)) / 100.0));
        } else if (!set.keySet().containsAll(unstated)) {
            throw new Rejection("Give points to each of " + String.join(", ", unstated)
                    + (unstated.size() == parts.size()
                            ? ", and more than 0 to at least one."
                            : ", as in " + Settings.POINTS + unstated.getFirst()
                                    + "=10. The other parts state their own. A part that is worth 0 is not graded."));
        } else {
            stated.forEach((part, own) -> worth.put(part, set.getOrDefault(part, own)));
        }
        for (Map.Entry<String, Double> part : worth.entrySet()) {
            if (part.getValue() > 0 && stated.getOrDefault(part.getKey(), 0.0) == 0) {
                throw new Rejection("No test of " + part.getKey() + " counts for anything, so its points cannot be"
                        + " earned. Give one a weight or points above 0, or set " + Settings.POINTS + part.getKey()
                        + "=0.");
            }
        }
        if (!parts.isEmpty() && worth.values().stream().allMatch(points -> points == 0)) {
            throw new Rejection(
                    stated.isEmpty()
                            ? "Every case is hidden, so hiddenCases=none leaves nothing to grade."
                            : "Give points to each of " + String.join(", ", stated.keySet())
                                    + ", and more than 0 to at least one.");
        }
        return worth;
    }
}
