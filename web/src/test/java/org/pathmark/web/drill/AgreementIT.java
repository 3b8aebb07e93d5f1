package org.pathmark.web.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.web.AgreementTest;

/** Plays longer terms than the tests have time for, from more seeds. */
class AgreementIT {
    @Test
    @Tag("drill")
    void everyViewOfTheGradesAgreesWhateverHappens() throws Exception {
        Set<String> movers = new HashSet<>();
        for (int seed = 100; seed < 108; seed++) {
            movers.addAll(new AgreementTest().play(seed, 12));
        }
        assertThat(movers)
                .contains("rules", "extension", "override", "groups", "download", "settings", "version", "rerun");
    }
}
