package org.pathmark.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpaqueStateTest {
    private final OpaqueState.Family family = new OpaqueState.Family(1, Optional.empty());

    @Test
    void noTwoStatesOfTheLargestGraphPrintAlike() {
        assertThat(IntStream.range(0, 500_000)
                        .mapToObj(number -> new OpaqueState(family, number).toString())
                        .distinct()
                        .count())
                .isEqualTo(500_000);
    }

    @Test
    void aStateEqualsItsCopiesAndNoStateOfAnotherProblem() {
        assertThat(new OpaqueState(family, 7))
                .isEqualTo(new OpaqueState(family, 7))
                .hasSameHashCodeAs(new OpaqueState(family, 7))
                .isNotEqualTo(new OpaqueState(new OpaqueState.Family(1, Optional.empty()), 7));
    }
}
