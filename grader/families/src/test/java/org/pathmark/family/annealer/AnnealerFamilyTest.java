package org.pathmark.family.annealer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pathmark.api.Design;
import org.pathmark.api.Knapsack;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.Part;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.KeyBuilder;
import org.pathmark.builtin.design.DesignAssignment;
import org.pathmark.builtin.design.DesignTextbook;
import org.pathmark.builtin.design.Reference;
import org.pathmark.builtin.design.wrong.OpenTour;
import org.pathmark.builtin.design.wrong.Quenches;
import org.pathmark.family.FamilyContract;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.Mangler;
import org.pathmark.family.annealer.judge.AnnealerCheck;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.CaseResult;
import org.pathmark.wire.Evidence;

class AnnealerFamilyTest extends FamilyContract {
    private static final Key KEY = KeyBuilder.build(new DesignAssignment(), List.of(), 0);

    AnnealerFamilyTest() {
        super(new AnnealerFamily(), KEY, new Reference(), new OpenTour(), new Quenches());
    }

    private static List<CaseResult> results(Design solution, String prefix) {
        return InProcessGrading.grade(KEY.withoutHidden(), solution, Selection.matching(id -> id.startsWith(prefix)))
                .cases();
    }

    private static void assertRefused(String energy, AnnealerPart.Task task, String... words) {
        Part part = AnnealerPart.of("tourNeighbor", energy, "tourTemperature", 1000, task);
        assertThatThrownBy(() -> KeyBuilder.build(_ -> Outline.of(new Reference(), part), List.of(), 0))
                .isInstanceOf(AuthoringException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void aScheduleIsJudgedBeforeTheOtherMethodsAreWritten() {
        Design scheduleAlone = new DesignTextbook() {
            @Override
            public int[] tourNeighbor(int[] tour, RandomGenerator random) {
                throw new UnsupportedOperationException();
            }

            @Override
            public double tourEnergy(int[] tour, double[][] distances) {
                throw new UnsupportedOperationException();
            }
        };

        List<CaseResult> results = results(scheduleAlone, "tourTemperature/");

        assertThat(results).hasSize(3).allMatch(CaseResult::passed);
        assertThat(results.getLast().message()).contains("our plain move", "the length instead");
    }

    @Test
    void aScheduleMustSuitTheScaleOfItsOwnEnergy() {
        Design inThousands = new DesignTextbook() {
            @Override
            public double tourEnergy(int[] tour, double[][] distances) {
                return super.tourEnergy(tour, distances) / 1000;
            }
        };

        assertThat(results(inThousands, "tour").stream().filter(result -> !result.passed()))
                .allMatch(result -> result.diagnoses().getFirst().id().equals("cools-too-slowly"))
                .extracting(CaseResult::id)
                .containsExactly("tourTemperature/cooling/cities", "tourTemperature/quality/cities");
    }

    @Test
    void aRareMoveStillCountsTowardsReach() {
        Design seldomFlips = new DesignTextbook() {
            @Override
            public boolean[] knapsackNeighbor(boolean[] taken, Knapsack knapsack, RandomGenerator random) {
                return random.nextInt(16) == 0 ? super.knapsackNeighbor(taken, knapsack, random) : taken.clone();
            }
        };

        assertThat(results(seldomFlips, "knapsackNeighbor/reach/"))
                .singleElement()
                .matches(CaseResult::passed);
    }

    @Test
    void otherWrongEnergiesAreNamed() {
        Design wrong = new DesignTextbook() {
            @Override
            public double tourEnergy(int[] tour, double[][] distances) {
                return Math.floor(super.tourEnergy(tour, distances) / 100);
            }

            @Override
            public double knapsackEnergy(boolean[] taken, Knapsack knapsack) {
                return (double) -value(taken, knapsack) / weight(taken, knapsack);
            }
        };

        assertThat(Stream.of("tourEnergy/", "knapsackEnergy/")
                        .map(method -> results(wrong, method)
                                .getFirst()
                                .diagnoses()
                                .getFirst()
                                .id()))
                .containsExactly("energy-rounded", "value-per-weight");
    }

    @Test
    void damagedEvidenceStillGetsAVerdict() {
        Random random = new Random(1);
        for (Check check : KEY.withoutHidden().checks()) {
            if (check instanceof AnnealerCheck) {
                Evidence sound = InProcessGrading.run(check, new Reference(), 0);
                for (int round = 0; round < 20; round++) {
                    Judging judging = new Judging(Selection.all());
                    judging.add(check, new Outcome.Observed(Mangler.mangle(sound, random), ""));
                    assertThat(judging.results(KEY)).hasSameSizeAs(check.cases());
                }
            }
        }
    }

    @Test
    void anAuthorIsToldWhatToMend() {
        AnnealerPart.Task ten = AnnealerPart.randomTour("ten", 10, new Random(1));
        double[][] oneWay = new double[6][6];
        oneWay[2][1] = 5;

        assertRefused("length", ten, "Reference has none", "double length(int[] solution, double[][] instance)");
        assertRefused("knapsackEnergy", ten, "cannot call knapsackEnergy", "int[] solution");
        assertRefused("tourEnergy", AnnealerPart.randomTour("four", 4, new Random(1)), "four", "from 6 to 200");
        assertRefused("tourEnergy", AnnealerPart.tour("hill", oneWay), "hill", "from city 2 to 1");
        assertRefused("tourEnergy", AnnealerPart.tour("flat", new double[6][6]), "flat", "Vary its distances");
    }
}
