package org.pathmark.db;

import org.jspecify.annotations.Nullable;

/**
 * A grade that an instructor has set, whatever was uploaded.
 *
 * @param score null for an excusal
 */
public record Ruling(@Nullable Double score, String reason) {
    public boolean excuses() {
        return score == null;
    }
}
