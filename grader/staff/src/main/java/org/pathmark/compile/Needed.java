package org.pathmark.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * The files that a solution needs, so that tests, a GUI or last week's homework cannot break its build.
 *
 * @param sources those that implement the contract and all that they name; every file, if none implements it
 */
record Needed(List<Source> sources, boolean holdSolution) {
    static Needed of(String contract, List<Unit> all) {
        List<Unit> units =
                all.stream().filter(unit -> !unit.isOurs() && !unit.isTest()).toList();
        Set<Unit> implementing = closure(List.of(contract), units, unit -> unit.extended, unit -> unit.declared);
        if (implementing.isEmpty()) {
            return new Needed(units.stream().map(unit -> unit.source).toList(), false);
        }
        List<String> names =
                implementing.stream().flatMap(unit -> unit.topLevel.stream()).toList();
        Set<Unit> needed = closure(names, units, unit -> unit.topLevel, unit -> unit.mentioned);
        return new Needed(
                units.stream().filter(needed::contains).map(unit -> unit.source).toList(), true);
    }

    /** Finds the units that answer to some names, then those that answer to the names that these bring, and so on. */
    private static Set<Unit> closure(
            List<String> names,
            List<Unit> units,
            Function<Unit, Set<String>> answersTo,
            Function<Unit, Set<String>> brings) {
        Map<String, List<Unit>> byName = new HashMap<>();
        for (Unit unit : units) {
            answersTo
                    .apply(unit)
                    .forEach(name -> byName.computeIfAbsent(name, fresh -> new ArrayList<>())
                            .add(unit));
        }
        Set<Unit> found = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(names);
        while (!pending.isEmpty()) {
            for (Unit unit : Objects.requireNonNullElse(byName.remove(pending.remove()), List.<Unit>of())) {
                if (found.add(unit)) {
                    pending.addAll(brings.apply(unit));
                }
            }
        }
        return found;
    }
}
