package org.pathmark.family.annealer.judge;

import java.util.List;
import org.pathmark.judge.Prober;
import org.pathmark.key.Check;
import org.pathmark.key.CrashCause;
import org.pathmark.key.Explanation;
import org.pathmark.key.Observation;

/** A check of one of the three methods. Its judge names the causes, so it needs no probes. */
public interface AnnealerCheck extends Check {
    @Override
    default Explanation investigate(List<Observation> visible, Prober prober) {
        return CrashCause.EXPLANATION;
    }
}
