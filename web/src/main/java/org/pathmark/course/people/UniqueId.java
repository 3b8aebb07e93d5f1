package org.pathmark.course.people;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pathmark.db.Enrollment;
import org.pathmark.lms.Identity;

/**
 * An id by which an LMS's files find one person, so that nobody may be given another's. The database does not enforce
 * that, since earlier releases stored duplicates.
 */
public enum UniqueId {
    STUDENT("student id"),
    CANVAS("Canvas id");

    private final String title;

    UniqueId(String title) {
        this.title = title;
    }

    private String written(Enrollment place) {
        return this == STUDENT ? place.studentId() : place.canvasId();
    }

    /** Returns the form in which ids are compared, which is empty for none. */
    public String of(Enrollment place) {
        return Identity.bare(written(place));
    }

    private String heldBy(String login, Enrollment place) {
        return "the " + title + " " + written(place) + " belongs to " + place.name() + " (" + login + ")";
    }

    /**
     * Returns the changes that would give someone another's id, each with its reason. The rest can be made together, so
     * two people can swap. Of two who ask for a free id, the first gets it.
     *
     * @param changes people's new places, by login
     */
    public static Map<String, String> refusals(Collection<Person> people, Map<String, Enrollment> changes) {
        Map<String, Enrollment> stored = new LinkedHashMap<>();
        people.forEach(person -> stored.put(person.login(), person.place()));
        Map<String, String> refused = new LinkedHashMap<>();
        Map<String, Enrollment> allowed = new LinkedHashMap<>(changes);
        // Someone who is refused keeps their old ids, which another change may have counted on.
        do {
            for (UniqueId id : values()) {
                id.refusals(stored, allowed).forEach(refused::putIfAbsent);
            }
        } while (allowed.keySet().removeAll(refused.keySet()));
        return refused;
    }

    private Map<String, String> refusals(Map<String, Enrollment> stored, Map<String, Enrollment> changes) {
        Map<String, Enrollment> after = new LinkedHashMap<>(stored);
        after.putAll(changes);
        SetMultimap<String, String> holders = LinkedHashMultimap.create();
        stored.forEach((login, place) -> {
            if (of(place).equals(of(after.getOrDefault(login, place)))) {
                holders.put(of(place), login);
            }
        });
        Map<String, String> refused = new LinkedHashMap<>();
        changes.forEach((login, place) -> {
            String id = of(place);
            if (!id.isEmpty() && holders.containsKey(id) && !holders.containsEntry(id, login)) {
                String holder = holders.get(id).iterator().next();
                refused.put(login, heldBy(holder, after.getOrDefault(holder, place)));
            } else {
                holders.put(id, login);
            }
        });
        return refused;
    }

    /** Says who else has one of a person's ids already. */
    public static List<String> duplicates(Person person, Collection<Person> people) {
        return Stream.of(values())
                .filter(id -> !id.of(person.place()).isEmpty())
                .flatMap(id -> people.stream()
                        .filter(other -> other.id() != person.id()
                                && id.of(other.place()).equals(id.of(person.place())))
                        .map(other -> id.heldBy(other.login(), other.place())))
                .toList();
    }
}
