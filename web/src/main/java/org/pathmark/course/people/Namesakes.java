package org.pathmark.course.people;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Finds the names in a list that a reader could not tell apart: the same but for letter case, accents and spaces. */
public final class Namesakes {
    private final Map<String, String> keys = new HashMap<>();
    private final Multiset<String> uses = HashMultiset.create();

    public Namesakes(Collection<String> names) {
        names.forEach(name -> uses.add(key(name)));
    }

    public boolean share(String name) {
        return uses.count(key(name)) > 1;
    }

    private String key(String name) {
        return keys.computeIfAbsent(name, _ -> CharMatcher.whitespace().removeFrom(Person.fold(name)));
    }
}
