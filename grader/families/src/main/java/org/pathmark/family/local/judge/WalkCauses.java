package org.pathmark.family.local.judge;

import java.util.List;
import java.util.Optional;
import org.pathmark.key.Case;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;

/** What has been learnt of one method from its visible runs and from probes. */
interface WalkCauses {
    /** Returns the runs on small inputs, from which a counterexample may be picked. */
    List<WalkRun> probes();

    /** Returns a counterexample that rests on many runs, and so cannot be shrunk. */
    default Optional<Counterexample> statistical(Diagnosis cause) {
        return Optional.empty();
    }

    /** Returns the causes of a failed case that left evidence. There are none unless the first fits its witness. */
    List<WalkCause> of(WalkRun run, Case subject);
}
