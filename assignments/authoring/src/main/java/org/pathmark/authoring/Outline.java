package org.pathmark.authoring;

import java.util.List;

/**
 * What students write, and what it is judged on.
 *
 * @param reference a right solution, which must score full marks. The margins of statistical cases are set from it
 */
public record Outline(Object reference, List<Part> parts) {
    public static Outline of(Object reference, Part... parts) {
        return new Outline(reference, List.of(parts));
    }
}
