package org.pathmark.key;

import java.util.List;

/** Everything needed to grade one version of an assignment. */
public record Key(List<Check> checks) {
    public List<Case> cases() {
        return checks.stream().flatMap(check -> check.cases().stream()).toList();
    }
}
