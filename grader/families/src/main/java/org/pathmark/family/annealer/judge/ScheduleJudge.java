package org.pathmark.family.annealer.judge;

import static org.pathmark.judge.EvidenceChecks.require;
import static org.pathmark.report.Words.number;
import static org.pathmark.report.Words.percent;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.picture.Cooling;
import org.pathmark.family.annealer.run.EnergyTrial;
import org.pathmark.family.annealer.run.Runs;
import org.pathmark.family.annealer.run.ScheduleTrial;
import org.pathmark.family.annealer.run.TourObjective;
import org.pathmark.family.local.judge.Tallies;
import org.pathmark.family.local.judge.WalkPictures;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Finding;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Picture;
import org.pathmark.wire.MalformedException;

/**
 * Judges a schedule by how many rises the walk accepted, which does not depend on the scale of the energy.
 *
 * <p>The bar alone could not do that: it lets the weakest sound move pass, so a strong move reaches it with no heat at all.
 */
final class ScheduleJudge implements CaseJudge {
    /** The stretches of the first tenth, in which even a quench accepts rises. */
    private static final int EARLY = Runs.STRETCHES / 10;

    private static final int FEWEST_LATE_RISES = 2;
    private static final double MOST_ACCEPTED = 0.1;

    // A schedule within the limits may still miss the bar. These say on which side it is, and decide no marks.
    private static final int FEW_LATE_RISES = 20;
    private static final double MANY_ACCEPTED = 0.02;

    private final ScheduleTrial trial;
    private final ScheduleTrial.Result result;
    private final double[] temperatures;
    private final Runs runs;
    private final BarCheck bar;

    /** The runs, the rises that they accepted after the first tenth, and those accepted and proposed in their coldest stretch. */
    private record Rises(int runs, int late, int accepted, int proposed) {
        double lateInARun() {
            return (double) late / runs;
        }

        double coldestShare() {
            return (double) accepted / Math.max(1, proposed);
        }
    }

    ScheduleJudge(ScheduleCheck check, ScheduleTrial.Result result) throws MalformedException {
        this.result = result;
        trial = check.trial();
        temperatures = result.temperatures();
        runs = result.runs();
        bar = new BarCheck(trial.annealer(), runs, check.map());
        require(temperatures.length == trial.annealer().steps(), "a temperature for each step");
        require(
                runs.energies().length == Runs.STRETCHES + 1
                        && runs.uphill().length == Runs.STRETCHES
                        && runs.accepted().length == Runs.STRETCHES,
                "totals for each stretch");
        int most = trial.annealer().runs() * temperatures.length;
        require(
                IntStream.range(0, Runs.STRETCHES)
                        .allMatch(at -> 0 <= runs.accepted()[at]
                                && runs.accepted()[at] <= runs.uphill()[at]
                                && runs.uphill()[at] <= most),
                "counts of proposals");
    }

    @Override
    public Finding find(Aspect aspect, List<Integer> earlier) {
        Finding falls = falls();
        if (aspect == AnnealerAspect.FALLS) {
            return falls;
        }
        Finding finding = aspect == AnnealerAspect.COOLING ? cooling(earlier) : quality(earlier);
        Diagnosis root = falls.diagnosis();
        return (root == null || finding.isRight() ? finding : finding.because(root)).prefixed(replacements());
    }

    private Finding falls() {
        for (int step = 0; step < temperatures.length; step++) {
            if (!(temperatures[step] >= 0)) {
                Finding finding = Finding.wrong("At step " + step + " of " + temperatures.length
                        + ", the temperature is " + number(temperatures[step]) + ".");
                return temperatures[step] < 0 ? finding.because(AnnealerCause.BELOW_ZERO) : finding;
            }
        }
        int half = temperatures.length / 2;
        double hot = Arrays.stream(temperatures, 0, half).max().orElseThrow();
        double cold =
                Arrays.stream(temperatures, half, temperatures.length).min().orElseThrow();
        if (cold < hot) {
            return Finding.right("The temperature falls from " + number(hot) + " to " + number(cold) + ".");
        }
        double first = temperatures[0];
        double last = temperatures[temperatures.length - 1];
        return Finding.wrong("The temperature does not fall: it is " + number(first) + " at the first step, and "
                        + number(last) + " at the last.")
                .because(last > first ? AnnealerCause.HEATS_UP : AnnealerCause.NEVER_COOLS);
    }

    private Finding cooling(List<Integer> earlier) {
        List<Integer> tally = Tallies.pool(tally(), earlier);
        Rises rises = rises(tally);
        String late = "the first tenth of the steps, the average run accepted "
                + number(WalkPictures.brief(rises.lateInARun())) + " rises in energy";
        String coldest = "its coldest, it accepted " + percent(rises.coldestShare()) + " of the rises proposed";
        Finding finding;
        if (rises.lateInARun() < FEWEST_LATE_RISES) {
            finding = Finding.wrong("It cools too fast. After " + late + ", and " + FEWEST_LATE_RISES
                            + " are needed. The temperature was then "
                            + number(WalkPictures.brief(temperatures[temperatures.length / 10])) + ".")
                    .because(AnnealerCause.COOLS_TOO_FAST);
        } else if (rises.coldestShare() > MOST_ACCEPTED) {
            finding = Finding.wrong("It cools too slowly. At " + coldest + ", and the limit is "
                            + percent(MOST_ACCEPTED) + ". The last temperature was "
                            + number(WalkPictures.brief(temperatures[temperatures.length - 1])) + ".")
                    .because(AnnealerCause.COOLS_TOO_SLOWLY);
        } else {
            finding = Finding.right("After " + late + ". At " + coldest + ".");
        }
        return finding.counting(tally).drawing(() -> List.of(picture()));
    }

    private Finding quality(List<Integer> earlier) {
        Finding finding = bar.judge(earlier);
        Rises rises = rises(tally());
        if (finding.isRight()) {
            return finding;
        } else if (rises.lateInARun() < FEW_LATE_RISES) {
            return finding.because(AnnealerCause.COOLS_TOO_FAST);
        }
        return rises.coldestShare() > MANY_ACCEPTED ? finding.because(AnnealerCause.COOLS_TOO_SLOWLY) : finding;
    }

    private List<Integer> tally() {
        int coldest = IntStream.range(0, Runs.STRETCHES)
                .boxed()
                .min(Comparator.comparingDouble(this::share))
                .orElseThrow();
        return List.of(
                trial.annealer().runs(),
                Arrays.stream(runs.accepted()).skip(EARLY).sum(),
                runs.accepted()[coldest],
                runs.uphill()[coldest]);
    }

    private static Rises rises(List<Integer> tally) {
        return new Rises(tally.get(0), tally.get(1), tally.get(2), tally.get(3));
    }

    private double share(int stretch) {
        return (double) runs.accepted()[stretch] / Math.max(1, runs.uphill()[stretch]);
    }

    private String replacements() {
        EnergyTrial others = trial.energyTrial();
        String cost = others.objective() instanceof TourObjective ? "length" : "negated value";
        String move = "Your " + others.neighbor().name() + " does not work yet, so these runs used our plain move. ";
        String energy = "Your " + others.method() + " does not work yet, so these runs took the " + cost + " instead. ";
        return (result.ownNeighbor() ? "" : move) + (result.ownEnergy() ? "" : energy);
    }

    private Picture picture() {
        return new Cooling(
                temperatures.length,
                IntStream.rangeClosed(0, Runs.STRETCHES)
                        .map(at -> at == 0 ? 0 : (2 * at - 1) * temperatures.length / (2 * Runs.STRETCHES))
                        .mapToObj(step -> WalkPictures.brief(temperatures[step]))
                        .toList(),
                Arrays.stream(runs.energies()).mapToObj(WalkPictures::brief).toList(),
                IntStream.range(0, Runs.STRETCHES)
                        .mapToObj(at -> Math.rint(1000 * share(at)) / 1000)
                        .toList());
    }
}
