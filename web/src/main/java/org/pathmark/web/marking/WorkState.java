package org.pathmark.web.marking;

import java.util.List;
import java.util.Locale;

/** What work is counted and filtered by. */
public enum WorkState {
    MARKED("Marked"),
    UNMARKED("Unmarked"),
    CHANGED("Changed since marking"),
    MISSING("Missing a file");

    private final String label;

    WorkState(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Returns its name in an address. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean includes(Work work) {
        return switch (this) {
            case MARKED -> work.part().isMarked();
            case UNMARKED -> !work.part().isMarked();
            case CHANGED -> work.part().changedSince();
            case MISSING -> !work.missing().isEmpty();
        };
    }

    public long count(List<Work> works) {
        return works.stream().filter(this::includes).count();
    }
}
