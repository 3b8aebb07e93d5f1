package org.pathmark.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.RecordComponent;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pathmark.maze.Cell;

class ValueTextTest {
    record Values(
            long number,
            String text,
            DayOfWeek day,
            double[][] table,
            List<String> awkward,
            List<List<String>> nested,
            Map<Cell, Set<Character>> map) {}

    @Test
    void everyKindOfValueComesBackWhole() throws ReflectiveOperationException {
        Values values = new Values(
                Long.MIN_VALUE,
                "[a, b\\]",
                DayOfWeek.MONDAY,
                new double[][] {{0.1, -1e300}, {}},
                List.of("", " a, b", "]", "\\e", "\\", "two\nlines"),
                List.of(List.of(), List.of(""), List.of("[]", "")),
                Map.of(new Cell(1, 2), Set.of(',', ' '), new Cell(0, 0), Set.of()));
        for (RecordComponent component : Values.class.getRecordComponents()) {
            Object value = component.getAccessor().invoke(values);
            assertThat(ValueText.read(component.getGenericType(), ValueText.write(value)))
                    .isEqualTo(value);
        }
    }

    @Test
    void aSetWithNoOrderIsWrittenTheSameInEveryJvm() {
        assertThat(ValueText.write(Set.of(5, 3, 1, 4, 2))).isEqualTo("[1, 2, 3, 4, 5]");
    }

    @Test
    void aTypeWithoutParseIsRefused() {
        assertThatThrownBy(() -> ValueText.read(Thread.class, "main")).isInstanceOf(NoSuchMethodException.class);
    }
}
