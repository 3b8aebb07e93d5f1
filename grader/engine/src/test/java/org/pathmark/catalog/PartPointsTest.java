package org.pathmark.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pathmark.build.Marking;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Case;
import org.pathmark.key.Key;
import org.pathmark.key.TestAspect;

class PartPointsTest {
    private static final Case STATED = test("Stated/a", 250, false, true);
    private static final Case STATED_HIDDEN = test("Stated/b", 500, true, true);
    private static final Case PLAIN = test("Plain/a", 10_000, false, false);
    private static final Case HIDDEN = test("Hidden/a", 10_000, true, false);

    private static Case test(String id, int hundredths, boolean hidden, boolean ownPoints) {
        return new Case(id, new TestAspect(id, hidden, 0, ownPoints, false), hundredths, hidden);
    }

    private static Key worth(String settings, Case... tests) throws Rejection {
        return Settings.of(Settings.properties("id=a\ntitle=A\nclasses=A\n" + settings))
                .applyTo(new Key(List.of(), List.of(tests)), Marking.LATEST);
    }

    @Test
    void testsKeepThePointsThatTheyStateUnlessASettingScalesThem() throws Rejection {
        assertThat(worth("", STATED, STATED_HIDDEN).cases())
                .map(Case::hundredths)
                .containsExactly(250, 500);
        assertThat(worth("hiddenCases=none", STATED, STATED_HIDDEN).cases())
                .map(Case::hundredths)
                .containsExactly(250);
        assertThat(worth("points.Stated=30", STATED, STATED_HIDDEN).cases())
                .map(Case::hundredths)
                .containsExactly(1000, 2000);
    }

    @Test
    void aPartThatStatesNothingBesideOneThatDoesNeedsASetting() throws Rejection {
        assertThatThrownBy(() -> worth("", STATED, PLAIN)).hasMessageContaining("points.Plain=10");
        assertThat(worth("points.Plain=20", STATED, PLAIN).points()).isEqualTo(Map.of("Stated", 2.5, "Plain", 20.0));
        assertThat(worth("points.Plain=0", STATED, PLAIN).points()).isEqualTo(Map.of("Stated", 2.5));
    }

    @Test
    void aHundredPointsAreSharedAmongThePartsThatAreGraded() throws Rejection {
        assertThat(worth("", PLAIN, HIDDEN).points()).isEqualTo(Map.of("Plain", 50.0, "Hidden", 50.0));
        assertThat(worth("hiddenCases=none", PLAIN, HIDDEN).points()).isEqualTo(Map.of("Plain", 100.0));
    }

    @Test
    void pointsThatNobodyCouldEarnAreRefused() {
        assertThatThrownBy(() -> worth("points.Plian=1", PLAIN)).hasMessageContaining("names no part");
        assertThatThrownBy(() -> worth("hiddenCases=none", HIDDEN)).hasMessageContaining("nothing to grade");
        assertThatThrownBy(() -> worth("points.Zero=5", test("Zero/a", 0, false, true)))
                .hasMessageContaining("cannot be earned");
    }
}
