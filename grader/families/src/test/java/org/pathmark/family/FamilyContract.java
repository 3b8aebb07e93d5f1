package org.pathmark.family;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gg.jte.output.StringOutput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.pathmark.build.Families;
import org.pathmark.build.Family;
import org.pathmark.drawing.Figures;
import org.pathmark.drawing.Illustrated;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Picture;
import org.pathmark.report.Report;
import org.pathmark.wire.Decoder;
import org.pathmark.wire.Encoder;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** What holds of every family. Each inherits these tests, and gives them a key and solutions to work on. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class FamilyContract {
    /** Evidence that no family's trial gives. */
    private record ForeignEvidence() implements Evidence {}

    private final Family family;
    private final Key key;
    private final Object right;
    private final List<Object> wrong;

    /** Takes a key with some of the family's checks, and wrong solutions that between them get every kind of its pictures. */
    protected FamilyContract(Family family, Key key, Object right, Object... wrong) {
        this.family = family;
        this.key = new Key(key.withoutHidden().checks().stream()
                .filter(check -> check.getClass()
                        .getPackageName()
                        .startsWith(family.getClass().getPackageName() + "."))
                .toList());
        this.right = right;
        this.wrong = List.of(wrong);
    }

    private static <T> T sent(Class<T> type, T value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Encoder(bytes).write(type, value);
        return new Decoder(new ByteArrayInputStream(bytes.toByteArray())).read(type, Integer.MAX_VALUE);
    }

    @Test
    void itIsTheOneRegisteredFamilyOfItsPartAndOfItsPicturesNames() {
        assertThat(Families.all())
                .filteredOn(other -> other.partType() == family.partType())
                .singleElement()
                .hasSameClassAs(family);
        assertThat(Families.pictures().stream().map(Class::getSimpleName)).doesNotHaveDuplicates();
    }

    @Test
    void aRightSolutionPassesWhenItsKeyAndEvidenceHaveCrossedTheWire() throws IOException {
        Key stored = sent(Key.class, key);
        Judging judging = new Judging(Selection.all());
        for (Check check : stored.checks()) {
            assertThat(right).isInstanceOf(check.trial().contract());
            assertThat(check.cases())
                    .extracting(Case::method)
                    .containsOnly(check.trial().method());
            judging.add(check, new Outcome.Observed(sent(Evidence.class, InProcessGrading.run(check, right, 0)), ""));
        }
        List<CaseResult> results = judging.results(stored);
        assertThat(results).hasSameSizeAs(key.cases()).isNotEmpty().allMatch(CaseResult::passed);
        assertThat(results.stream().map(result -> result.metrics().keySet()))
                .as("the metrics that its checks promise")
                .isEqualTo(stored.checks().stream()
                        .flatMap(check -> check.cases().stream().map(check::measures))
                        .toList());
    }

    @Test
    void foreignEvidenceIsRefused() {
        assertThat(key.checks())
                .isNotEmpty()
                .allSatisfy(check -> assertThatThrownBy(() -> check.judge(new ForeignEvidence(), 0))
                        .isInstanceOf(MalformedException.class));
    }

    @Test
    void wrongSolutionsLoseMarksAndGetThePicturesThatItLists() {
        Set<Class<? extends Picture>> drawn = new HashSet<>();
        for (Object solution : wrong) {
            Report report = InProcessGrading.grade(key, solution, Selection.all());
            assertThat(report.score()).isLessThan(report.maxScore());
            report.cases().stream()
                    .flatMap(result -> result.pictures().stream())
                    .forEach(picture -> {
                        StringOutput html = new StringOutput();
                        Figures.of(picture, new Illustrated(report, Map.of())).writeTo(html);
                        assertThat(html.toString()).contains("<figure");
                        drawn.add(picture.getClass());
                    });
        }
        assertThat(drawn).containsAll(family.pictures()).isSubsetOf(Families.pictures());
    }
}
