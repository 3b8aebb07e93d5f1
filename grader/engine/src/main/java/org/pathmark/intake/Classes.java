package org.pathmark.intake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pathmark.wire.Entry;

/** The classes of a submission, by name. Of two with the same name, the one added first is used. */
final class Classes {
    private final Map<String, ClassInfo> byName = new LinkedHashMap<>();

    /** For a name, a second file that holds a different class of that name. */
    private final Map<String, ClassInfo> rivals = new HashMap<>();

    private final Map<String, List<ClassInfo>> subtypes = new HashMap<>();

    Classes(List<ClassInfo> classes) {
        for (ClassInfo info : classes) {
            ClassInfo first = byName.putIfAbsent(info.name(), info);
            if (first == null) {
                info.supertypes()
                        .forEach(parent -> subtypes.computeIfAbsent(parent, fresh -> new ArrayList<>())
                                .add(info));
            } else if (!Arrays.equals(first.file().content(), info.file().content())) {
                rivals.put(info.name(), info);
            }
        }
    }

    Collection<ClassInfo> all() {
        return byName.values();
    }

    List<Entry> entries() {
        return all().stream().map(ClassInfo::entry).toList();
    }

    Optional<ClassInfo> rivalOf(ClassInfo info) {
        return Optional.ofNullable(rivals.get(info.name()));
    }

    /** Returns every class and interface below a type. */
    List<ClassInfo> below(String type) {
        Map<String, ClassInfo> found = new TreeMap<>();
        Deque<String> pending = new ArrayDeque<>(List.of(type));
        while (!pending.isEmpty()) {
            for (ClassInfo child : subtypes.getOrDefault(pending.remove(), List.of())) {
                if (found.putIfAbsent(child.name(), child) == null) {
                    pending.add(child.name());
                }
            }
        }
        return List.copyOf(found.values());
    }
}
