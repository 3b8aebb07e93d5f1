package org.pathmark.judge.search;

import java.util.List;
import java.util.Optional;
import org.pathmark.report.Diagnosis;

/** Names a cause only when it explains every run of a method, right and wrong. A wrong diagnosis is worse than none. */
public final class Suspects {
    /** When most cases crashed, the few runs that are left fit too many explanations. */
    private static final int FEWEST_RUNS = 6;

    private Suspects() {}

    public static Optional<Diagnosis> diagnose(List<SearchRun> runs) {
        if (runs.size() < FEWEST_RUNS || runs.stream().allMatch(Suspects::isRight)) {
            return Optional.empty();
        }
        return Theorem.of(runs.get(0).algorithm()).suspects().stream()
                .filter(suspect -> runs.stream().allMatch(suspect.explains()))
                .findFirst()
                .map(suspect -> suspect.cause().diagnosis());
    }

    static boolean isRight(SearchRun run) {
        return SearchJudge.fault(run).isEmpty();
    }
}
