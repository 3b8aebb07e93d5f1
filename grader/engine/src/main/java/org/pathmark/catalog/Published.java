package org.pathmark.catalog;

import org.pathmark.key.Case;
import org.pathmark.key.Key;

/**
 * An assignment with its answer key.
 *
 * @param version a hash of all that the key was built from
 */
public record Published(Coursework coursework, Key key, String version) {
    public double maxScore() {
        return key.cases().stream().mapToInt(Case::hundredths).sum() / 100.0;
    }
}
