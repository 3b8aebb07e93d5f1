package org.pathmark.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.catalog.Starter;
import org.pathmark.engine.Graders;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Diagnosis;
import org.pathmark.wire.Entry;

/** The manual's recipes for formulation are valid, and each wrong sample is told its mistake. */
@Tag("drill")
class FormulationRecipesTest {
    private static KeyedAssignment validate(String recipe, UnaryOperator<String> edit) throws IOException, Rejection {
        Path folder = Path.of(System.getProperty("pathmark.root"), "grader/engine/src/test/resources/recipes", recipe);
        List<Entry> entries = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                entries.add(Bundle.file(folder.relativize(file).toString(), edit.apply(Files.readString(file))));
            }
        }
        return new Validation(Graders.shared(), _ -> {}).run(TestProject.read(entries), 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            missionaries | Problem<?> problem(int missionaries, int cannibals, int boat)
            water-jugs   | Problem<?> measure(Jugs jugs, int wanted)
            """)
    void aRecipeIsValid(String recipe, String declaration) throws IOException, Rejection {
        KeyedAssignment valid = validate(recipe, text -> text);
        assertThat(Starter.of(valid)).contains(declaration);
        assertThat(valid.handout()).contains("The states are yours").doesNotContain("{{");
        assertThat(valid.assignmentPackage().rightSamples()).hasSize(2);
        List<String> told = new ArrayList<>();
        for (Sample sample : valid.assignmentPackage().wrongSamples()) {
            told.add(sample.name() + " "
                    + Graders.shared().grade(valid, sample, Selection.all()).failures().stream()
                            .map(CaseResult::diagnosis)
                            .filter(Objects::nonNull)
                            .map(Diagnosis::id)
                            .distinct()
                            .toList());
        }
        assertThat(told)
                .hasSizeGreaterThanOrEqualTo(3)
                .isSubsetOf(
                        "EmptyBoat [extra-move]",
                        "OneBankWatched [extra-move]",
                        "PaysByHead [wrong-cost]",
                        "CannibalsNeverAlone [missing-move]",
                        "NegativePeople [no-end]",
                        "PoursOneWay [missing-move]",
                        "FirstJugOnly [missing-goal]",
                        "AtLeastEnough [extra-goal]");
    }

    @Test
    void anAuthorIsToldWhichPartToAddForAMethodThatHasNone() {
        UnaryOperator<String> secondMethod = text -> text.replace(
                        "interface Measuring {", "interface Measuring { Problem<?> other();")
                .replace("implements Measuring {", "implements Measuring { public Problem<?> other() { return null; }");
        assertThatThrownBy(() -> validate("water-jugs", secondMethod))
                .hasMessageContaining("Add FormulationPart.of(Measuring.class, \"other\").on(");
    }
}
